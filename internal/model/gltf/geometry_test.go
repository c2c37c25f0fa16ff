package gltf

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/model/modeltest"
)

var (
	corners = []mgl32.Vec3{{-3, -4, 0}, {3, -4, 0}, {3, 4, 0}}
	toward  = mgl32.Vec3{0, 0, 1}
)

// spellings are ways to write the one triangle.
func spellings() map[string]*fixture {
	all := map[string]*fixture{}
	add := func(name string, change func(f *fixture) (primitive string)) {
		all[name] = triangle()
		all[name].primitives = change(all[name])
	}
	add("plain", func(*fixture) string { return "" })
	add("no normals", func(*fixture) string { return `{"attributes":{"POSITION":0}}` })
	add("among points and lines", func(*fixture) string {
		return `{"mode":0,` + plainAttributes + `},{"mode":3,` + plainAttributes + `},{"attributes":{}},{` + plainAttributes + `}`
	})
	add("bad normals", func(f *fixture) string {
		nan := float32(math.NaN())
		return fmt.Sprintf(`{"attributes":{"POSITION":0,"NORMAL":%d}}`, f.accessor("VEC3", []float32{nan, nan, nan, 0, 0, 0, 0, 0, 7}, ""))
	})
	for name, indices := range map[string]any{"bytes": []uint8{1, 2, 3}, "shorts": []uint16{1, 2, 3}, "words": []uint32{1, 2, 3}} {
		add("indexed by "+name, func(f *fixture) string {
			positions := f.accessor("VEC3", []float32{99, 99, 99, -3, -4, 0, 3, -4, 0, 3, 4, 0}, "")
			return fmt.Sprintf(`{"attributes":{"POSITION":%d},"indices":%d}`, positions, f.accessor("SCALAR", indices, ""))
		})
	}
	add("interleaved", func(f *fixture) string {
		view := f.view([]float32{0, 0, 1, -3, -4, 0, 0, 0, 1, 3, -4, 0, 0, 0, 1, 3, 4, 0}, `,"byteStride":24`)
		for index, offset := range []int{12, 0} {
			f.accessors[index] = fmt.Sprintf(`{"bufferView":%d,"byteOffset":%d,"componentType":5126,"count":3,"type":"VEC3"}`, view, offset)
		}
		return ""
	})
	add("quantized", func(f *fixture) string {
		f.rest = `,"extensionsRequired":["KHR_mesh_quantization"]`
		// Both of the two lowest values stand for -1.
		f.nodes = `{"mesh":0,"scale":[3,4,1]}`
		return fmt.Sprintf(`{"attributes":{"POSITION":%d,"NORMAL":%d}}`,
			f.accessor("VEC3", []int16{-32768, -32767, 0, 32767, -32768, 0, 32767, 32767, 0}, `,"normalized":true`),
			f.accessor("VEC3", []int8{0, 0, 127, 0, 0, 127, 0, 0, 127}, `,"normalized":true`))
	})
	sparse := func(f *fixture, indices []uint8, values ...float32) string {
		return fmt.Sprintf(`,"sparse":{"count":%d,"indices":{"bufferView":%d,"componentType":5121},"values":{"bufferView":%d}}`,
			len(indices), f.view(indices, ""), f.view(values, ""))
	}
	add("sparse", func(f *fixture) string {
		positions := f.accessor("VEC3", []float32{-3, -4, 0, 9, 9, 9, 3, 4, 0}, sparse(f, []uint8{1}, 3, -4, 0))
		return fmt.Sprintf(`{"attributes":{"POSITION":%d}}`, positions)
	})
	add("sparse over zeros", func(f *fixture) string {
		f.accessors[0] = `{"componentType":5126,"count":3,"type":"VEC3"` + sparse(f, []uint8{1, 2}, 6, 0, 0, 6, 8, 0) + `}`
		return ""
	})
	add("outside the scene, another", func(f *fixture) string {
		f.nodes, f.rest = `{"mesh":0,"scale":[9,1,1]},{"mesh":0}`, `,"scene":1,"scenes":[{"nodes":[0]},{"nodes":[1]}]`
		return ""
	})
	add("under turns that cancel", func(f *fixture) string {
		f.nodes = `{"children":[1],"matrix":[1,0,0,0, 0,0,-1,0, 0,1,0,0, 5,6,7,1]},{"mesh":0,"rotation":[0.70710678,0,0,0.70710678]}`
		return ""
	})
	return all
}

func TestSpellingsOfOneTriangle(t *testing.T) {
	for name, f := range spellings() {
		t.Run(name, func(t *testing.T) {
			for _, files := range [][]file{
				{f.glb()},
				{{Name: "renamed.obj", Content: f.glb().Content}},
				{{Name: "a.gltf", Content: f.embedded()}},
				{{Name: "in/A.GLTF", Content: f.json(`"uri":"my%20data/100%.bin",`)}, {Name: "in/My Data/100%.bin", Content: string(f.data)}},
			} {
				got := read(files...).Loaded(t)
				checkCorners(t, got, 5, corners...)
				checkFacing(t, got, toward)
				modeltest.Equal(t, "warnings", got.Warnings, nil)
			}
		})
	}
}

func TestUpAxis(t *testing.T) {
	f := triangle()
	for up, want := range map[string][2]mgl32.Vec3{
		"y": {{3, 4, 0}, {0, 0, 1}}, "-y": {{3, -4, 0}, {0, 0, -1}},
		"z": {{3, 0, -4}, {0, 1, 0}}, "-z": {{3, 0, 4}, {0, -1, 0}},
		"x": {{-4, 3, 0}, {0, 0, 1}}, "-x": {{-4, -3, 0}, {0, 0, -1}},
	} {
		got := (&modeltest.Page{Files: []file{f.glb()}, Up: up}).Import(readers).Loaded(t)
		top := got.Vertices[2].Position.Normalize().Mul(5)
		modeltest.Near(t, up, top[:], want[0][:]...)
		checkFacing(t, got, want[1])
	}
}

func TestStripsAndFansFaceOneWay(t *testing.T) {
	for mode, points := range map[int][]float32{
		triangleStrip: {0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 2, 1, 0},
		triangleFan:   {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0},
	} {
		f := &fixture{primitives: fmt.Sprintf(`{"mode":%d,"attributes":{"POSITION":0}}`, mode)}
		f.accessor("VEC3", points, "")
		got := read(f.glb()).Loaded(t)
		modeltest.Equal(t, "triangles", got.Triangles(), 3)
		checkFacing(t, got, toward)
	}
}

func TestMirroredNodeStillFacesOut(t *testing.T) {
	f := triangle()
	for scale, want := range map[string]mgl32.Vec3{"-1,1,1": toward, "-1,-1,1": toward, "1,1,-1": {0, 0, -1}} {
		f.nodes = `{"children":[1],"scale":[` + scale + `]},{"mesh":0}`
		checkFacing(t, read(f.glb()).Loaded(t), want)
	}
}

func TestStretchedNodeKeepsNormalsSquareToFaces(t *testing.T) {
	f := triangle()
	f.nodes = `{"children":[1],"scale":[1,1,2]},{"mesh":0,"rotation":[0,0.38268343,0,0.92387953]}`
	checkFacing(t, read(f.glb()).Loaded(t), mgl32.Vec3{2, 0, 1}.Normalize())
}

func instanced() *fixture {
	f := triangle()
	f.nodes = fmt.Sprintf(`{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":%d,"ROTATION":%d}}}}`,
		f.accessor("VEC3", []float32{0, 0, 12, 0, 0, -12}, ""), f.accessor("VEC4", []int8{0, 0, 0, 127, 0, 0, 127, 0}, `,"normalized":true`))
	return f
}

func TestInstancesAreEachPlaced(t *testing.T) {
	checkCorners(t, read(instanced().glb()).Loaded(t), 13,
		[]mgl32.Vec3{{-3, -4, 12}, {3, -4, 12}, {3, 4, 12}, {3, 4, -12}, {-3, 4, -12}, {-3, -4, -12}}...)
}

// skinned has its last corner halfway between a joint that is where it was
// bound, and one that has risen by 8.
func skinned() *fixture {
	f := triangle()
	f.primitives = fmt.Sprintf(`{"attributes":{"POSITION":%d,"NORMAL":1,"JOINTS_0":%d,"WEIGHTS_0":%d}}`,
		f.accessor("VEC3", []float32{-3, -4, 0, 3, -4, 0, 3, 0, 0}, ""),
		f.accessor("VEC4", []uint8{0, 0, 0, 0, 0, 9, 0, 0, 0, 1, 0, 0}, ""),
		f.accessor("VEC4", []float32{1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0}, ""))
	bound := mgl32.Translate3D(0, -1, 0)
	f.nodes = `{"mesh":0,"skin":0,"scale":[50,1,1]},{"children":[2],"translation":[0,1,0]},{"translation":[0,8,0]}`
	f.rest = fmt.Sprintf(`,"skins":[{"joints":[1,2],"inverseBindMatrices":%d}]`, f.accessor("MAT4", append(bound[:], bound[:]...), ""))
	return f
}

func TestSkinStandsAsItsJointsRest(t *testing.T) {
	got := read(skinned().glb()).Loaded(t)
	checkCorners(t, got, 5, corners...)
	checkFacing(t, got, toward)
}
