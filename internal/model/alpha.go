package model

import (
	"bytes"

	"instancinglab/scene"
)

// trustedAlpha is the least alpha at which a texel's colour is worth keeping. A
// canvas stores colour times alpha, so the clearest texels come back black.
const trustedAlpha = 8

func rowOf(image *scene.Image, row int) []byte {
	return image.Pixels[4*image.Width*row:][:4*image.Width]
}

// alphaRange gives the least and the greatest alpha.
func alphaRange(job *Job, image *scene.Image) [2]uint8 {
	least, greatest := uint8(255), uint8(0)
	for row := range image.Height {
		texels := rowOf(image, row)
		for at := 3; at < len(texels); at += 4 {
			least, greatest = min(least, texels[at]), max(greatest, texels[at])
		}
		job.Advance(0, image.Width/16)
	}
	return [2]uint8{least, greatest}
}

// masked gives an image, or white for nil, a mask's alpha. A mask that has none
// counts by its brightness.
func masked(job *Job, image, mask *scene.Image) *scene.Image {
	if image == nil {
		image = &scene.Image{Width: 1, Height: 1, Pixels: bytes.Clone(Opaque[:])}
	}
	channel := 3
	if alphaRange(job, mask)[0] == 255 {
		channel = 1
	}
	width, height := max(image.Width, mask.Width), max(image.Height, mask.Height)
	result := &scene.Image{Width: width, Height: height, Pixels: make([]byte, 4*width*height)}
	for row := range height {
		texels, colors, alphas := rowOf(result, row), rowOf(image, row*image.Height/height), rowOf(mask, row*mask.Height/height)
		for column := range width {
			color := colors[column*image.Width/width*4:]
			texel := texels[4*column:]
			texel[0], texel[1], texel[2], texel[3] = color[0], color[1], color[2], alphas[column*mask.Width/width*4+channel]
		}
		job.Advance(0, width/3)
	}
	return result
}

// bleed gives clear texels the colour of the nearest that are not, so that
// filtering and mipmaps draw no black rim round a leaf. It takes it from a copy
// of half the size, which is mended first in the same way.
func bleed(job *Job, image *scene.Image) {
	if image.Width == 1 && image.Height == 1 {
		if image.Pixels[3] < trustedAlpha {
			copy(image.Pixels, Opaque[:3])
		}
		return
	}
	half := halved(job, image)
	bleed(job, half)
	for row := range image.Height {
		texels, coarse := rowOf(image, row), rowOf(half, row/2)
		for column := range image.Width {
			if texel := texels[4*column:]; texel[3] < trustedAlpha {
				color := coarse[column/2*4:]
				texel[0], texel[1], texel[2] = color[0], color[1], color[2]
			}
		}
		job.Advance(0, image.Width/6)
	}
}

// halved averages the trusted texels of each square of four, and is clear where
// there are none.
func halved(job *Job, image *scene.Image) *scene.Image {
	half := &scene.Image{Width: (image.Width + 1) / 2, Height: (image.Height + 1) / 2}
	half.Pixels = make([]byte, 4*half.Width*half.Height)
	for row := range half.Height {
		rows := [2][]byte{rowOf(image, 2*row), rowOf(image, min(2*row+1, image.Height-1))}
		texels := rowOf(half, row)
		for column := range half.Width {
			var red, green, blue, count int
			for corner := range 4 {
				if texel := rows[corner/2][4*min(2*column+corner%2, image.Width-1):]; texel[3] >= trustedAlpha {
					red, green, blue, count = red+int(texel[0]), green+int(texel[1]), blue+int(texel[2]), count+1
				}
			}
			if texel := texels[4*column:]; count > 0 {
				texel[0], texel[1], texel[2], texel[3] = byte(red/count), byte(green/count), byte(blue/count), 255
			}
		}
		job.Advance(0, half.Width)
	}
	return half
}
