"""What every game's pictures are made with, so that they look like one family.

A picture is `layout.WIDTH` wide and near square, and is read at a third of that: no text is under
`text.SMALL`. An artist draws its static layer once under `@layer` and each sprite once under `@cached`,
both on a `Surface`. For each scene it copies the layer, then uses `stamp` and `write`, which only paste:

    @layer
    def table() -> Image:
        surface = Surface.over(backdrop(PALETTE, 1200))
        surface.circle((540, 560), 400, fill=PALETTE.panel, outline=PALETTE.line, width=4)
        return surface.image

    def draw(scene: Scene[MyView]) -> Image:
        image = canvas(table())
        header(image, PALETTE, "My Game", scene.view, scene.names, note="Round 3")
        stamp(image, badge(0, 64), (540, 560))
        for seat in range(2):
            card = Box(24 + 522 * seat, 1060, 534 + 522 * seat, 1172)
            box = player_card(image, PALETTE, scene.view, scene.names, seat, card)
            write(image, (box.left, box.middle), "7 points", SMALL, PALETTE.muted, anchor="lm")
        return image

Pictures are sent in 256 colours: flat colour and small glows come out clean and small, while a wide gradient
bands faintly and noise is heavy.
"""
