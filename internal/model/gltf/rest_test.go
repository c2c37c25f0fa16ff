package gltf

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

func warningsOf(result modeltest.Result) (codes string) {
	for _, warning := range result.Warnings {
		codes += warning.Code
	}
	return codes
}

func TestGlassIsSeenThroughAndSaidToBe(t *testing.T) {
	const textured = `"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}`
	for _, test := range []struct {
		material string
		texel    [4]uint8
		isGlass  bool
	}{
		{`"extensions":{"KHR_materials_transmission":{"transmissionFactor":1}}`, green, true},
		{`"extensions":{"KHR_materials_transmission":{}}`, green, false},
		{`"alphaMode":"BLEND","pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.2]}`, green, true},
		{`"pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.2]}`, green, false},
		{`"alphaMode":"BLEND",` + textured, [4]uint8{255, 255, 255, 60}, true},
		{`"alphaMode":"BLEND",` + textured, green, false},
	} {
		got := read(painted("{"+test.material+"}", test.texel).glb())
		modeltest.Equal(t, test.material, got.Parts[0].Glass, test.isGlass)
		modeltest.Equal(t, test.material, warningsOf(got) == model.Glass, test.isGlass)
	}
}

func TestDefaultMorphWeightsShapeTheMesh(t *testing.T) {
	f := triangle()
	target := f.accessor("VEC3", []float32{-2, 2, 0, 2, 2, 0, 2, -2, 0}, "")
	f.primitives = fmt.Sprintf(`{%s,"targets":[{"POSITION":%d}]}`, plainAttributes, target)
	morphed := []mgl32.Vec3{{-4, -3, 0}, {4, -3, 0}, {4, 3, 0}}
	checkCorners(t, read(f.glb(`"primitives"`, `"weights":[0.5],"primitives"`)).Loaded(t), 5, morphed...)
	checkCorners(t, read(f.glb(`"primitives"`, `"weights":[1],"primitives"`, `{"mesh":0}`, `{"mesh":0,"weights":[0.5]}`)).Loaded(t), 5, morphed...)
	checkCorners(t, read(f.glb()).Loaded(t), 5, mgl32.Vec3{-3, -4, 0}, mgl32.Vec3{3, -4, 0}, mgl32.Vec3{3, 4, 0})
}

func TestNothingIsDroppedWithoutAWord(t *testing.T) {
	modeltest.Equal(t, "animation", warningsOf(read(triangle().glb(`"meshes"`, `"animations":[{}],"meshes"`))), model.Animated)

	textured := painted(`{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}`, green).glb(`{"bufferView":3}`, `{"uri":"leaf.png"}`)
	modeltest.Equal(t, "pointer", warningsOf(read(textured, file{Name: "leaf.png", Content: "version https://git-lfs.github.com/spec/v1"})), model.LFSPointer)

	read(painted(`{"pbrMetallicRoughness":{"baseColorFactor":[1,null,1,1]}}`, green).glb()).Refused(t,
		model.Problem{Code: model.BadValue, File: "a.glb", Detail: "materials[0].pbrMetallicRoughness.baseColorFactor[1]"})
}
