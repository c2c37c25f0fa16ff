package gltf

import (
	"fmt"
	"strings"
	"testing"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
	"instancinglab/scene"
)

const textured = `"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}`

var green, gap = [4]uint8{0, 200, 0, 255}, [4]uint8{}

func TestOneDrawForEachMaterial(t *testing.T) {
	f := triangle()
	f.primitives = strings.Repeat(`{`+plainAttributes+`,"material":2},{`+plainAttributes+`,"material":0},`, 20) + `{` + plainAttributes + `}`
	f.rest = `,"materials":[{"doubleSided":true,"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1]}},{},` +
		`{"pbrMetallicRoughness":{"baseColorFactor":[0,0,1,1]}}]`
	got := read(f.glb()).Loaded(t)
	modeltest.Equal(t, "parts", got.Parts, []scene.Part{
		{Count: 60, Color: [3]float32{0, 0, 1}},
		{First: 60, Count: 60, Color: [3]float32{1, 0, 0}, TwoSided: true},
		{First: 120, Count: 3, Color: model.Plain, TwoSided: true},
	})
	modeltest.Equal(t, "two-sided, colours and name", []any{got.TwoSided, got.Colors == nil, got.Name}, []any{false, true, "a.glb"})
}

func TestWhereTheColourIsKept(t *testing.T) {
	const half = "[0.21404,1,0"
	for _, material := range []string{
		`{"pbrMetallicRoughness":{"baseColorFactor":` + half + `,1],"baseColorTexture":{"index":0}}}`,
		`{"extensions":{"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":` + half + `,1],"diffuseTexture":{"index":0}}}}`,
		`{"pbrMetallicRoughness":{"baseColorFactor":[0,0,0,1]},"emissiveFactor":` + half + `],"emissiveTexture":{"index":0}}`,
	} {
		for _, source := range []string{`"source":0`, `"extensions":{"EXT_texture_webp":{"source":0}}`} {
			part := read(painted(material, green).glb(`"source":0`, source)).Loaded(t).Parts[0]
			modeltest.Near(t, material, part.Color[:], 0.5, 1, 0)
			modeltest.Equal(t, material, part.Image.Pixels, green[:])
		}
	}
}

func TestAlphaModes(t *testing.T) {
	glass := [4]uint8{255, 255, 255, 60}
	for _, test := range []struct {
		material string
		texels   [][4]uint8
		cutoff   float32
	}{
		{textured, [][4]uint8{green, gap}, 0},
		{`"alphaMode":"MASK",` + textured, [][4]uint8{green, gap}, 0.5},
		{`"alphaMode":"MASK",` + textured, [][4]uint8{green}, 0},
		{`"alphaMode":"MASK","alphaCutoff":0,` + textured, [][4]uint8{green, gap}, 0},
		{`"alphaMode":"MASK","alphaCutoff":0.125,"pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.5],"baseColorTexture":{"index":0}}`,
			[][4]uint8{green, gap}, 0.25},
		{`"alphaMode":"BLEND",` + textured, [][4]uint8{green, gap}, 0.5},
		{`"alphaMode":"BLEND",` + textured, [][4]uint8{glass}, 0},
	} {
		got := read(painted("{"+test.material+"}", test.texels...).glb()).Loaded(t)
		modeltest.Equal(t, fmt.Sprint(test.material, test.texels), got.Parts[0].Cutoff, test.cutoff)
	}
}

func TestVertexColors(t *testing.T) {
	for mode, alpha := range map[string]uint8{"OPAQUE": 255, "MASK": 0} {
		f := painted(`{"alphaMode":"`+mode+`"}`, green)
		colors := f.accessor("VEC4", []uint16{65535, 0, 0, 65535, 14027, 14027, 14027, 65535, 0, 0, 65535, 0}, `,"normalized":true`)
		got := read(f.glb(`"NORMAL":1`, fmt.Sprint(`"COLOR_0":`, colors))).Loaded(t)
		modeltest.Equal(t, mode, got.Colors, [][4]uint8{{255, 0, 0, 255}, {127, 127, 127, 255}, {0, 0, 255, alpha}})
		modeltest.Equal(t, mode+" cuts", got.Parts[0].Cutoff > 0, alpha == 0)
	}
	f := triangle()
	white := f.accessor("VEC3", []float32{1, 1, 1, 1, 1, 1, 1, 1, 1}, "")
	modeltest.Equal(t, "all white", read(f.glb(`"NORMAL":1`, fmt.Sprint(`"COLOR_0":`, white))).Loaded(t).Colors, nil)
}

func TestSamplerAndTransform(t *testing.T) {
	transform := `{"texCoord":1,"offset":[10,20],"scale":[2,3],"rotation":1.57079633}`
	f := painted(`{"pbrMetallicRoughness":{"baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":`+transform+`}}}}`, green)
	f.rest += `,"samplers":[{"wrapS":33071,"wrapT":33648,"magFilter":9728}]`
	got := read(f.glb(`"source":0`, `"source":0,"sampler":0`, "TEXCOORD_0", "TEXCOORD_1")).Loaded(t)
	modeltest.Equal(t, "sampler", got.Parts[0].Sampler, scene.Sampler{WrapU: scene.Clamp, WrapV: scene.Mirror, Nearest: true})
	for index, want := range [][]float32{{10, 20}, {10, 18}, {13, 18}} {
		modeltest.Near(t, "uv", got.Vertices[index].UV[:], want...)
	}
}

func TestImagesOutsideTheFile(t *testing.T) {
	f := painted("{"+textured+"}", green)
	glb, image := f.glb(`{"bufferView":3}`, `{"uri":"Textures/map.png"}`), modeltest.PNG(green)
	for name, page := range map[string]*modeltest.Page{
		"picked":     {Files: []file{glb, {Name: "map.png", Content: image}}},
		"downloaded": {Files: []file{glb}, Site: map[string]string{"Textures/map.png": image}},
	} {
		modeltest.Equal(t, name, page.Import(readers).Loaded(t).Parts[0].Image.Pixels, green[:])
	}
	for want, given := range map[model.Problem]file{
		modeltest.Problem(model.MissingImage, "a.glb", 0, "Textures/map.png"): glb,
		modeltest.Problem(model.BadImage, "a.glb (images[0])", 0, ""):         f.glb(`{"bufferView":3}`, `{"bufferView":0}`),
		modeltest.Problem(model.NoUV, "a.glb", 0, "a.glb (images[0])"):        f.glb("TEXCOORD_0", "TEXCOORD_1"),
	} {
		modeltest.Equal(t, "warnings", read(given).Loaded(t).Warnings, []model.Problem{want})
	}
}
