package obj

import (
	"math"
	"strings"
	"testing"
)

var (
	clay = [3]float32{0.75, 0.25, 0}
	moss = [3]float32{0, 0.5, 0.25}
)

// Each of these fixtures spells the same 6 by 8 card of two colours.
func TestSpellingsOfOneCard(t *testing.T) {
	warnings := map[string][]Problem{
		"vertex-colors.obj":     {{VertexColors, "vertex-colors.obj", 2, ""}},
		"several-libraries.obj": {{MissingLibrary, "several-libraries.obj", 1, "lost.mtl"}},
	}
	drops := [][]string{
		{"UPPER.MTL", "UPPER.OBJ"},
		{"max.obj", "max.mtl"},
		{"transparency.obj", "transparency.mtl"},
		{"several-libraries.obj", "earth tones.mtl", "leaf greens.mtl"},
	}
	for name := range strings.FieldsSeq(`card crlf lone-cr tabs bom utf16 blank-lines trailing-comments
		no-final-newline late-mtllib continued negative-indices mixed-forms w-coordinate vertex-colors
		lines-and-points`) {
		drops = append(drops, []string{name + ".obj", "paints.mtl"})
	}
	for _, names := range drops {
		t.Run(names[0], func(t *testing.T) {
			model := drop(t, names...)
			equal(t, "indices", model.Indices, []uint32{0, 1, 2, 0, 2, 3})
			for index, want := range []vector{{-0.6, -0.8, 0}, {0.6, -0.8, 0}, {0.6, 0.8, 0}, {-0.6, 0.8, 0}} {
				equal(t, "position", vectorAt(model, uint32(index), 0).narrow(), want.narrow())
				equal(t, "normal", vectorAt(model, uint32(index), 3), vector{0, 0, 1})
			}
			equal(t, "colours", [][3]float32{model.Parts[0].Color, model.Parts[1].Color}, [][3]float32{clay, moss})
			equal(t, "warnings", model.Warnings, warnings[names[0]])
		})
	}
}

func TestConcaveFaces(t *testing.T) {
	for name, want := range map[string]float64{"polygons.obj": 36, "hole.obj": 40} {
		model := drop(t, name)
		if got := area(model) * 25; math.Abs(got-want) > 1e-4 {
			t.Errorf("%s: area = %v, want %v", name, got, want)
		}
		equal(t, "normal", vectorAt(model, 0, 3), vector{0, 0, 1})
	}
}

func TestSmoothingGroups(t *testing.T) {
	roof := fixture(t, "smoothing.obj")
	up, slope := vector{0, 1, 0}, vector{1, 1, 0}.unit()
	zeroNormals := strings.NewReplacer("f 1 2 4", "vn 0 0 0\nf 1//1 2//1 4//1").Replace(roof)
	for name, test := range map[string]struct {
		text     string
		vertices int
		ridge    vector
	}{
		"one group":    {roof, 6, up},
		"on":           {strings.ReplaceAll(roof, "s 1", "s on"), 6, up},
		"zero normals": {zeroNormals, 6, up},
		"two groups":   {strings.Replace(roof, "s 1 # west", "s 2", 1), 8, slope},
		"off":          {strings.ReplaceAll(roof, "s 1", "s off"), 8, slope},
		"zero":         {strings.ReplaceAll(roof, "s 1", "s 0"), 8, slope},
		"no s":         {strings.ReplaceAll(roof, "s 1", ""), 8, slope},
		"both sides":   {triangle + "s 1\nf 1 2 3\nf 3 2 1", 6, vector{0, 0, 1}},
		"written":      {triangle + "vn 0 5 0\ns 1\nf 1//1 2//1 3//1", 3, up},
	} {
		model := load(t, test.text, "")
		equal(t, name+": vertices", len(model.Vertices)/8, test.vertices)
		for index := range uint32(2) {
			if got := vectorAt(model, index, 3); !near(got.dot(test.ridge), 1) {
				t.Errorf("%s: normal = %v, want %v", name, got, test.ridge)
			}
		}
	}
}

func TestTextures(t *testing.T) {
	model := drop(t, "textured.obj", "textured.mtl", "Old Bark.png", "elsewhere/LEAF.JPG")
	equal(t, "parts", model.Parts, []Part{
		{"bark", 0, 3, white, "Old Bark.png"},
		{"leaf", 3, 3, white, "elsewhere/LEAF.JPG"},
	})
	equal(t, "warnings", model.Warnings, nil)
	for index, want := range [][]float32{{0, 1}, {1, 1}, {1, 0}, {0, 0.25}} {
		equal(t, "uv", model.Vertices[index*8+6:][:2], want)
	}
}

func TestMissingImagesLeavePartsVisible(t *testing.T) {
	model := drop(t, "textured.obj", "textured.mtl")
	equal(t, "parts", model.Parts, []Part{{"bark", 0, 3, grey, ""}, {"leaf", 3, 3, grey, ""}})
	equal(t, "warnings", model.Warnings, []Problem{
		{MissingImage, "textured.mtl", 3, "C:/My Maps/old bark.PNG"},
		{MissingImage, "textured.mtl", 7, "maps/leaf.jpg"},
	})
}

func TestMissingMaterials(t *testing.T) {
	model := drop(t, "missing-materials.obj")
	equal(t, "parts", model.Parts, []Part{{"clay", 0, 3, grey, ""}, {"moss", 3, 3, grey, ""}})
	equal(t, "warnings", model.Warnings, []Problem{
		{MissingMaterial, "missing-materials.obj", 5, "clay"},
		{MissingMaterial, "missing-materials.obj", 7, "moss"},
	})
	equal(t, "warnings", drop(t, "card.obj").Warnings, []Problem{{MissingLibrary, "card.obj", 1, "paints.mtl"}})
}

func TestRenamedLibrary(t *testing.T) {
	for name, line := range map[string]int{"card.obj": 1, "missing-materials.obj": 0} {
		model := drop(t, name, "UPPER.MTL")
		equal(t, "colour", model.Parts[0].Color, clay)
		equal(t, "warnings", model.Warnings, []Problem{{OtherLibrary, name, line, "UPPER.MTL"}})
	}
	equal(t, "colour with two spares", drop(t, "card.obj", "UPPER.MTL", "transparency.mtl").Parts[0].Color, grey)
}

func TestUnnamedMaterial(t *testing.T) {
	model := drop(t, "unnamed-material.obj", "unnamed-material.mtl")
	equal(t, "parts", model.Parts, []Part{{"", 0, 6, [3]float32{0.25, 0.25, 0.25}, ""}})
	equal(t, "warnings", model.Warnings, nil)
}

func TestPartsGatherScatteredFaces(t *testing.T) {
	model := load(t, triangle+"usemtl b\nf 1 2 3\nusemtl a\nf 2 3 1\nusemtl b\nf 3 1 2", "")
	equal(t, "parts", model.Parts, []Part{{"b", 0, 6, grey, ""}, {"a", 6, 3, grey, ""}})
	equal(t, "indices", model.Indices, []uint32{0, 1, 2, 2, 0, 1, 1, 2, 0})
}

func TestDistantModelKeepsItsDetail(t *testing.T) {
	model := load(t, "f 1 2 3 4\nv 5e6 0 0\nv 5000000.06 0 0\nv 5000000.06 0.08 0\nv 5e6 0.08 0", "")
	if got := area(model); !near(got, 48.0/25) {
		t.Errorf("area = %v", got)
	}
}

func TestSkippedStatementsWarnOnce(t *testing.T) {
	model := load(t, triangle+"f 1 2\nf\nvx 1\nvy 2\nf 3 1 2\n\x00\x00\x1a", "")
	equal(t, "warnings", model.Warnings, []Problem{{ShortFace, "a.obj", 4, ""}, {UnknownStatement, "a.obj", 6, "vx"}})
	equal(t, "triangles", len(model.Indices), 3)
}
