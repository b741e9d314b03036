from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.kit.png import quick_png


@pytest.mark.parametrize(("size", "colours"), [((1, 1), 1), ((7, 3), 5), ((1080, 90), 256)])
def test_every_pixel_and_colour_comes_back_and_every_checksum_holds(size, colours):
    random = Random(0)
    image = Image.frombytes("P", size, bytes(random.randrange(colours) for _ in range(size[0] * size[1])))
    image.putpalette(random.randbytes(3 * colours))
    data = quick_png(image)
    Image.open(BytesIO(data)).verify()
    again = Image.open(BytesIO(data))
    assert (again.size, again.tobytes(), again.getpalette()) == (size, image.tobytes(), image.getpalette())
