package scene

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func inFrame(camera Camera, point mgl32.Vec4) bool {
	clip := camera.ViewProjection().Mul4x1(point)
	return max(abs(clip[0]), abs(clip[1]), abs(clip[2])) <= clip[3]
}

func TestInsideIsTheArticlesCamera(t *testing.T) {
	camera := article.Camera(Inside, Orbit{Zoom: 1}, 4.0/3)
	want := mgl32.Perspective(mgl32.DegToRad(45), 4.0/3, camera.Near, camera.Far).Mul4(mgl32.Translate3D(0, 0, -155))
	if got := camera.ViewProjection(); !got.ApproxEqualThreshold(want, 1e-4) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOverviewAndTopHoldTheWholeBelt(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		belt, aspect := randomBelt(random), 0.4+3*random.Float32()
		for _, view := range []View{Overview, Top} {
			camera := belt.Camera(view, Orbit{Yaw: 360 * random.Float32(), Zoom: 1}, aspect)
			for index := range 300 {
				if !inFrame(camera, belt.Matrix(belt.Rock(index), &Motion{}).Col(3)) {
					t.Fatalf("%+v, view %d, aspect %v: rock %d is out of frame", belt, view, aspect, index)
				}
			}
		}
	}
}

func TestFrustumNeverCullsAVisibleRock(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	var culled int
	for range 100 {
		belt := randomBelt(random)
		orbit := Orbit{360 * random.Float32(), 60*random.Float32() - 30, 0.5 + 2*random.Float32()}
		camera := belt.Camera(Inside, orbit, 1.5)
		if random.IntN(2) == 0 {
			camera = belt.FlyingCamera(500*random.Float64(), orbit, 1.5)
		}
		frustum := camera.Frustum()
		for cell := range Cells {
			bounds := belt.CellBounds(cell, &Motion{})
			if frustum.Touches(&bounds, 0.01) {
				continue
			}
			culled++
			for slot := range 4 {
				if inFrame(camera, belt.Matrix(belt.Rock(RockIndex(cell, slot)), &Motion{}).Col(3)) {
					t.Fatalf("%+v: cell %d is culled with a rock in view", camera, cell)
				}
			}
		}
	}
	if culled < 100*Cells/3 {
		t.Errorf("only %d cells were ever culled", culled)
	}
}
