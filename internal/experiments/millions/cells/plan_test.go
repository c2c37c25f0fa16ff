package cells

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/scene"
)

var article = scene.Belt{Radius: 150, Spread: 25, Seed: 1}

func tuned(view scene.View, size float32) *View {
	return &View{
		Belt: article, Camera: article.Camera(view, scene.Orbit{Zoom: 1}, 4.0/3), Height: 600,
		Size: size, RockArea: 7, Cull: true, LOD: true, Impostors: true, Thin: true, Strands: true,
	}
}

func TestLayoutHoldsEachRockOfTheBeltOnce(t *testing.T) {
	for _, count := range []int{1, 5, 1023, 1024, 1025, 30_001} {
		layout, seen := NewLayout(count), map[float32]bool{}
		// In uneven pieces, as uploads come.
		for first := 0; first < count; first += 777 {
			piece := make([]Instance, min(777, count-first))
			layout.Instances(article, piece, first)
			for _, instance := range piece {
				if instance.Rock != article.Rock(int(instance.Number)) || int(instance.Number) >= count {
					t.Fatalf("of %d: %+v is not that rock", count, instance)
				}
				seen[instance.Number] = true
			}
		}
		if len(seen) != count || layout.Count() != count {
			t.Errorf("%d rocks of %d", len(seen), count)
		}
	}
}

func TestEveryRockThatThePictureNeedsIsDrawnOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 24 {
		count := []int{3000, 50_000, 300_000}[trial%3]
		layout, instances := NewLayout(count), make([]Instance, count)
		layout.Instances(article, instances, 0)
		view := tuned(scene.View(random.IntN(3)), 0.1+2*random.Float32())
		view.Motion = article.MotionAt(100 * random.Float64())
		if trial%2 == 0 {
			view.Camera = article.FlyingCamera(100*random.Float64(), scene.Orbit{Zoom: 1}, 4.0/3)
		}
		var plan Plan
		plan.Make(layout, view)

		mesh, point, dust := make([]int, count), make([]int, count), make([]int, count)
		for level, batches := range plan.Batches {
			times := point
			if lod.Level(level) < lod.Impostor {
				times = mesh
			} else if lod.Level(level) == lod.Dust {
				times = dust
			}
			for _, batch := range batches {
				for step := range batch.Count {
					times[batch.First+step*batch.Step]++
				}
			}
		}
		toClip, submitted := view.Camera.ViewProjection(), 0
		for element, instance := range instances {
			centre := article.Matrix(instance.Rock, &view.Motion).Col(3)
			clip := toClip.Mul4x1(centre)
			visible := max(mgl32.Abs(clip[0]), mgl32.Abs(clip[1])) < clip[3]
			kept := instance.Number/float32(count) < drawn(plan.Crowd.needed(centre.Vec3().Sub(view.Camera.Eye).Len()))
			times := max(mesh[element], point[element], dust[element])
			submitted += times
			if times > 1 || times == 0 && visible && kept {
				t.Fatalf("trial %d: rock %v is drawn %d times", trial, instance.Number, times)
			}
			// As shaders/millions/field.glsl finds it. The margin is for rounding.
			largest := float32(0.25)
			if plan.Strands {
				largest = 0.05 + float32(instance.Scale/85+1)/15
			}
			pixels := 2 * scene.RockRadius * largest * view.Size * view.Focal() / centre.Vec3().Sub(view.Camera.Eye).Len()
			lacksMesh := pixels > 1.001*plan.ImpostorPixels && mesh[element] == 0
			lacksPoint := pixels < 0.999*handOver*plan.ImpostorPixels && point[element]+dust[element] == 0
			if visible && kept && (lacksMesh || lacksPoint) {
				t.Fatalf("trial %d: rock %v, of %v pixels, is only half drawn", trial, instance.Number, pixels)
			}
		}
		if submitted != plan.Submitted {
			t.Errorf("trial %d: %d rocks drawn, %d reported", trial, submitted, plan.Submitted)
		}
	}
}

func TestWithEverythingOffItIsOneDraw(t *testing.T) {
	view := tuned(scene.Inside, 1)
	view.Cull, view.LOD, view.Impostors, view.Thin = false, false, false, false
	var plan Plan
	plan.Make(NewLayout(100_000), view)
	if len(plan.Batches[lod.Mesh320]) != 1 || plan.Rocks(lod.Mesh320) != 100_000 || plan.Submitted != 100_000 {
		t.Errorf("got %+v", plan.Batches)
	}
}

func TestTenTimesTheRocksSubmitNoMore(t *testing.T) {
	var million, tenMillion Plan
	million.Make(NewLayout(1e6), tuned(scene.Overview, scene.AutoSize(1e6)))
	tenMillion.Make(NewLayout(1e7), tuned(scene.Overview, scene.AutoSize(1e7)))
	if million.Submitted > 300_000 || tenMillion.Submitted > million.Submitted*11/10 {
		t.Errorf("submitted %d of a million and %d of ten", million.Submitted, tenMillion.Submitted)
	}
}

// A morphed mesh has to be the coarse one exactly, or the change of draw pops.
func TestMorphsLieOnTheCoarserMesh(t *testing.T) {
	fine := scene.RockModel(320)
	for range 2 {
		coarse, morphs := lod.Coarser(fine)
		morphed := scene.Mesh{Indices: fine.Indices}
		for _, morph := range morphs {
			morphed.Vertices = append(morphed.Vertices, scene.Vertex{Position: morph.Position})
			if morph.Position.Len() > scene.RockReach {
				t.Errorf("%v is beyond the reach that culling allows for", morph.Position)
			}
		}
		for _, area := range []float32{morphed.Area(), fine.Area()} {
			if !mgl32.FloatEqualThreshold(area, coarse.Area(), 1e-4) {
				t.Errorf("area %v, and the coarser mesh's %v", area, coarse.Area())
			}
		}
		fine = coarse
	}
}

func TestAtlasCoversWhatTheRockDoes(t *testing.T) {
	rock := scene.RockModel(320)
	atlas := lod.AtlasOf(rock)
	atlas.Bake(func() bool { return true })
	covered := 0
	for texel := range atlas.Image.Width * atlas.Image.Height {
		x, y := texel%atlas.Image.Width%lod.Tile, texel/atlas.Image.Width%lod.Tile
		if atlas.Image.Pixels[4*texel+3] == 0 {
			continue
		}
		covered++
		if min(x, y) == 0 || max(x, y) == lod.Tile-1 {
			t.Fatalf("texel %d is on a picture's border", texel)
		}
	}
	mean := float32(covered) / (lod.Views * lod.Views * lod.Tile * lod.Tile) * 4 * atlas.Reach * atlas.Reach
	if !mgl32.FloatEqualThreshold(mean, rock.Area()/4, 0.01) {
		t.Errorf("mean outline %v, want %v", mean, rock.Area()/4)
	}
}
