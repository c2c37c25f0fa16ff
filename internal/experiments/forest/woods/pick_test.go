package woods

import (
	"math"
	"math/rand/v2"
	"testing"

	"instancinglab/scene"
)

func TestAClickOnAnyTriangleOfALoneTreeFellsIt(t *testing.T) {
	random, kit, clicks := rand.New(rand.NewPCG(6, 6)), NewKit(nil), 0
	for seed := range uint32(400) {
		instances, view := grown(seed, 1, Species), anyView(random, 1)
		slot := slotsOf(instances)[0]
		tree, part := &instances.Trees[slot], kit.Model.Parts[int(slot)/instances.Room]
		var centre vector
		for _, index := range kit.Model.Indices[part.First+3*random.IntN(part.Count/3):][:3] {
			centre = centre.plus(1.0/3, widen((*[3]float32)(&kit.Model.Vertices[index].Position)))
		}
		x, y, seen := onScreen(&view.Camera, inWorld(tree, view.Stretch, centre))
		if !seen {
			continue
		}
		clicks++
		if edit, found := instances.Pick(kit, view, x, y, false); !found || edit != (Edit{X: tree.Place[0], Z: tree.Place[2]}) {
			t.Errorf("seed %d: %v, found %v", seed, edit, found)
		}
	}
	if clicks < 50 {
		t.Errorf("only %d trees were in view", clicks)
	}
}

func TestAClickTakesTheNearerOfTwoTrees(t *testing.T) {
	kit, instances := NewKit(scene.TreeModel()), grown(1, 1, 1)
	instances.Apply(Edit{X: instances.Trees[0].Place[0], Z: instances.Trees[0].Place[2]})
	view := &View{Camera: Camera(scene.Inside, scene.Orbit{Zoom: 1}, 1, 1), Stretch: Stretch{1, 1}}
	for _, z := range []float32{-14, -10, -18} {
		instances.Apply(Edit{0, z, true})
	}
	for _, z := range []float32{-10, -14, -18} {
		edit, _ := instances.Pick(kit, view, 0, 0.1, true)
		if edit != (Edit{Z: z}) {
			t.Fatalf("%v, where the tree at %g is nearest", edit, z)
		}
		instances.Apply(edit)
	}
	if edit, found := instances.Pick(kit, view, 0, 0.9, true); found {
		t.Errorf("%v in the sky", edit)
	}
}

func TestAClickOnTheGroundPlantsUnderThePointer(t *testing.T) {
	random, kit, instances, planted := rand.New(rand.NewPCG(7, 7)), NewKit(nil), grown(1, 1, Species), 0
	for range 300 {
		view, x, y := anyView(random, 5000), 2*random.Float64()-1, 2*random.Float64()-1
		edit, _ := instances.Pick(kit, view, x, y, true)
		foot := vector{float64(edit.X), Ground(float64(edit.X), float64(edit.Z)), float64(edit.Z)}
		// One that would be at the reader's feet is put further off.
		if away := foot.plus(-1, widen((*[3]float32)(&view.Camera.Eye))); !edit.Plants || away.dot(away) < 100 {
			continue
		}
		planted++
		if seenX, seenY, _ := onScreen(&view.Camera, foot); math.Hypot(seenX-x, seenY-y) > 0.03 {
			t.Errorf("a click at %g, %g plants at %g, %g", x, y, seenX, seenY)
		}
	}
	if planted < 100 {
		t.Errorf("only %d clicks planted", planted)
	}
}
