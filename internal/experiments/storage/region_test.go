package storage

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/render"
	"instancinglab/scene"
)

func TestEveryRockOnScreenIsInTheRegion(t *testing.T) {
	random, rocks, smaller := rand.New(rand.NewPCG(1, 2)), make([]render.Matrix, 3000), 0
	for trial := range 60 {
		query := fmt.Sprintf("view=%s&yaw=%d&pitch=%d&zoom=%.2f&radius=%d&spread=%d", []string{"overview", "inside", "top"}[trial%3],
			random.IntN(360), random.IntN(120)-60, 0.4+2*random.Float64(), 20+random.IntN(400), random.IntN(100))
		frame := frameOf(query)
		space, screen := belt.SpaceOf(frame), image.Rect(0, 0, frame.Width, frame.Height)
		region := regionOf(space.Belt, 0, space.Camera, frame.Width, frame.Height)
		smaller += render.Bit(region != screen)
		space.Belt.Matrices(rocks, 0, &scene.Motion{})
		for _, rock := range rocks {
			clip := space.Camera.ViewProjection().Mul4x1(mgl32.Mat4(rock).Col(3))
			pixel := image.Pt(int((0.5+0.5*clip.X()/clip.W())*float32(frame.Width)), int((0.5-0.5*clip.Y()/clip.W())*float32(frame.Height)))
			if clip.W() > 0 && pixel.In(screen) && !pixel.In(region) {
				t.Fatalf("%s: %v is outside %v", query, pixel, region)
			}
		}
	}
	if smaller < 10 {
		t.Errorf("only %d regions are smaller than the screen", smaller)
	}
}
