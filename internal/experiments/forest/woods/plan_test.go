package woods

import (
	"math"
	"math/rand/v2"
	"testing"

	"instancinglab/scene"
)

func anyView(random *rand.Rand, count int) *View {
	orbit := scene.Orbit{Yaw: 360 * random.Float32(), Pitch: 70*random.Float32() - 25, Zoom: 0.4 + 7.6*random.Float32()*random.Float32()}
	from := []scene.View{scene.Inside, scene.Inside, scene.Overview, scene.Top}[random.IntN(4)]
	reach := 40 + 100*random.Float64()
	return &View{
		Camera: Camera(from, orbit, count, 0.4+2*random.Float32()), Cull: true, MeshReach: reach, CardReach: 6 * reach,
		Stretch: []Stretch{{0.85, 1.25}, {3, 3.6}}[random.IntN(2)],
	}
}

// inWorld places a point of a tree's mesh, as the vertex shader does.
func inWorld(tree *Tree, stretch Stretch, point vector) vector {
	across, upward := tree.scale(stretch)
	turn := heading(float64(tree.Shape[0])/255, 0)
	turned := vector{across * (turn.z*point.x + turn.x*point.z), upward * point.y, across * (turn.z*point.z - turn.x*point.x)}
	return widen(&tree.Place).plus(1, turned)
}

// onScreen gives a point's place from -1 to 1, and whether that is in the picture.
func onScreen(camera *scene.Camera, point vector) (x, y float64, seen bool) {
	right, up, forward := camera.Axes()
	away := point.plus(-1, widen((*[3]float32)(&camera.Eye)))
	depth := away.dot(widen((*[3]float32)(&forward))) * float64(camera.Slope)
	x, y = away.dot(widen((*[3]float32)(&right)))/depth/float64(camera.Aspect), away.dot(widen((*[3]float32)(&up)))/depth
	return x, y, depth > float64(camera.Near) && math.Abs(x) < 1 && math.Abs(y) < 1
}

// batchesOf gives each planned tree's batch, and fails if one is planned twice or is not standing.
func batchesOf(t *testing.T, plan *Plan, instances *Instances) map[int32]int {
	t.Helper()
	batches := map[int32]int{}
	for batch, runs := range &plan.Runs {
		before := len(batches)
		for _, run := range runs {
			for slot := run.First; slot < run.End; slot++ {
				species := int(slot) / instances.Room
				if _, twice := batches[slot]; twice || slot >= instances.List(species).End || batch < Cards && batch != species {
					t.Fatalf("place %d does not belong in batch %d", slot, batch)
				}
				batches[slot] = batch
			}
		}
		if len(batches)-before != int(plan.Trees[batch]) {
			t.Fatalf("batch %d has %d trees, and says %d", batch, len(batches)-before, plan.Trees[batch])
		}
	}
	return batches
}

func TestAPlanHasEveryTreeInViewOnceAndTheNearOnesAsMeshes(t *testing.T) {
	random, kit, culled := rand.New(rand.NewPCG(3, 3)), NewKit(nil), 0
	var plan Plan
	for seed, count := range []int{1, 60, 900, 6000} {
		instances := grown(uint32(seed), count, Species)
		for range 25 {
			for range 4 {
				instances.Apply(anyEdit(random, instances))
			}
			view := anyView(random, count)
			plan.Make(instances, kit, view)
			batches := batchesOf(t, &plan, instances)
			culled += instances.Standing() - len(batches)
			for _, slot := range slotsOf(instances) {
				tree, cylinder := &instances.Trees[slot], kit.Cylinders[int(slot)/instances.Room]
				rim := vector{0, float64(cylinder.Height) * float64(random.IntN(2)), 0}.plus(float64(cylinder.Radius), heading(random.Float64(), 0))
				point := inWorld(tree, view.Stretch, rim)
				if _, _, seen := onScreen(&view.Camera, point); !seen {
					continue
				}
				across, upward := tree.scale(view.Stretch)
				away := point.plus(-1, widen((*[3]float32)(&view.Camera.Eye)))
				near := math.Sqrt(away.dot(away)/across/upward) < view.MeshReach
				if batch, planned := batches[slot]; !planned || near && batch >= Cards {
					t.Fatalf("%v in %+v: planned %v, in batch %d", tree, view, planned, batch)
				}
			}
		}
	}
	if culled == 0 {
		t.Error("nothing was culled")
	}
}

func TestWithoutCullingAPlanHasEveryTree(t *testing.T) {
	random, kit, instances := rand.New(rand.NewPCG(4, 4)), NewKit(nil), grown(4, 3000, Species)
	var plan Plan
	for range 20 {
		instances.Apply(anyEdit(random, instances))
		view := anyView(random, instances.Count)
		view.Cull = false
		plan.Make(instances, kit, view)
		if planned := len(batchesOf(t, &plan, instances)); planned != instances.Standing() {
			t.Fatalf("%d of %d trees", planned, instances.Standing())
		}
	}
}

func TestCullingAtEyeLevelCostsLittleMoreForALargerForest(t *testing.T) {
	kit := NewKit(nil)
	planOf := func(count int) (plan Plan) {
		view := View{Camera(scene.Inside, scene.Orbit{Zoom: 1}, count, 4.0/3), true, 90, 700, Stretch{0.85, 1.25}}
		plan.Make(grown(1, count, Species), kit, &view)
		return plan
	}
	small, large := planOf(20_000), planOf(400_000)
	if large.Tests > 2*small.Tests || large.Trees[0] != small.Trees[0] || large.Trees[Cards]+large.Trees[Points] > 400_000/3 {
		t.Errorf("%d tests for %v, and then %d for %v", small.Tests, small.Trees, large.Tests, large.Trees)
	}
}

func TestAtEyeLevelImpostorsRunFromNearToFarInEveryDirection(t *testing.T) {
	kit, instances := NewKit(scene.TreeModel()), grown(1, 20_000, 1)
	var plan Plan
	for yaw := float32(0); yaw < 360; yaw += 40 {
		plan.Make(instances, kit, &View{Camera(scene.Inside, scene.Orbit{Yaw: yaw, Zoom: 1}, 1, 1), true, 40, math.Inf(1), Stretch{1, 1}})
		// The trees along one line of sight are the ones that hide each other.
		furthest, late := map[int]float64{}, 0
		for _, run := range plan.Runs[Cards] {
			for _, tree := range instances.Trees[run.First:run.End] {
				x, z := float64(tree.Place[0]), float64(tree.Place[2])
				line, distance := int(math.Floor(200*math.Atan2(x, z))), math.Hypot(x, z)
				if distance < furthest[line]-CellSide {
					late++
				}
				furthest[line] = max(furthest[line], distance)
			}
		}
		if cards := int(plan.Trees[Cards]); late*20 > cards || cards < 2000 {
			t.Errorf("at %g degrees, %d of %d are drawn after one well behind them", yaw, late, cards)
		}
	}
}

func TestTheEyeStaysAboveTheGround(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 5000 {
		orbit := scene.Orbit{Yaw: 720*random.Float32() - 360, Pitch: 360*random.Float32() - 180, Zoom: 0.4 + 7.6*random.Float32()}
		camera := Camera(scene.View(random.IntN(3)), orbit, 1<<random.IntN(21), 0.2+3*random.Float32())
		above := float64(camera.Eye[1]) - Ground(float64(camera.Eye[0]), float64(camera.Eye[2]))
		if determinant := float64(camera.ViewProjection().Det()); !(above > 1.7) || math.IsNaN(determinant) || determinant == 0 {
			t.Fatalf("%+v is %g m up, with a determinant of %g", camera, above, determinant)
		}
	}
}
