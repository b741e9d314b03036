"""StarCastles hides nothing."""


def with_other_secrets(state, holder):
    return state
