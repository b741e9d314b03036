from PIL import Image

from render.kit.sprites import cached, stamp


def test_a_cache_drops_the_least_recently_used_image_once_it_is_full():
    drawn = []

    @cached(megabytes=1)
    def square(name):
        drawn.append(name)
        return Image.new("RGB", (350, 350))

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


def test_an_image_larger_than_its_cache_is_kept_until_the_next():
    square = cached(megabytes=0.001)(lambda: Image.new("RGB", (100, 100)))
    assert square() is square()


def test_a_sprite_is_placed_by_its_anchor_and_may_hang_over_the_edge():
    image, sprite = Image.new("RGBA", (20, 20)), Image.new("RGBA", (10, 6), "red")
    stamp(image, sprite, (4, 12), "rb")
    assert image.getbbox() == (0, 6, 4, 12)
