package obj

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

var (
	clay = [3]float32{0.75, 0.25, 0}
	moss = [3]float32{0, 0.5, 0.25}
)

// Each of these fixtures spells the same 6 by 8 card of two colours.
func TestSpellingsOfOneCard(t *testing.T) {
	warnings := map[string][]model.Problem{
		"several-libraries.obj": {problem(model.MissingLibrary, "several-libraries.obj", 1, "lost.mtl")},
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
			got := drop(t, names...)
			equal(t, "indices", got.Indices, []uint32{0, 1, 2, 0, 2, 3})
			for index, want := range []mgl32.Vec3{{-0.6, -0.8, 0}, {0.6, -0.8, 0}, {0.6, 0.8, 0}, {-0.6, 0.8, 0}} {
				want = want.Mul(model.Reach)
				modeltest.Near(t, "position", got.Vertices[index].Position[:], want[:]...)
				equal(t, "normal", got.Vertices[index].Normal, mgl32.Vec3{0, 0, 1})
			}
			equal(t, "colours", [][3]float32{got.Parts[0].Color, got.Parts[1].Color}, [][3]float32{clay, moss})
			equal(t, "warnings", got.Warnings, warnings[names[0]])
		})
	}
}

func TestConcaveFaces(t *testing.T) {
	for name, want := range map[string]float64{"polygons.obj": 36, "hole.obj": 40} {
		got := drop(t, name)
		if math.Abs(area(got)*25-want) > 1e-4 {
			t.Errorf("%s: area = %v, want %v", name, area(got)*25, want)
		}
		equal(t, "normal", got.Vertices[0].Normal, mgl32.Vec3{0, 0, 1})
	}
}

func TestSmoothingGroups(t *testing.T) {
	roof := fixture(t, "smoothing.obj")
	up, slope := mgl32.Vec3{0, 1, 0}, mgl32.Vec3{1, 1, 0}.Normalize()
	zeroNormals := strings.NewReplacer("f 1 2 4", "vn 0 0 0\nf 1//1 2//1 4//1").Replace(roof)
	for name, test := range map[string]struct {
		text     string
		vertices int
		ridge    mgl32.Vec3
	}{
		"one group":    {roof, 6, up},
		"on":           {strings.ReplaceAll(roof, "s 1", "s on"), 6, up},
		"zero normals": {zeroNormals, 6, up},
		"two groups":   {strings.Replace(roof, "s 1 # west", "s 2", 1), 8, slope},
		"off":          {strings.ReplaceAll(roof, "s 1", "s off"), 8, slope},
		"zero":         {strings.ReplaceAll(roof, "s 1", "s 0"), 8, slope},
		"no s":         {strings.ReplaceAll(roof, "s 1", ""), 8, slope},
		"both sides":   {triangle + "s 1\nf 1 2 3\nf 3 2 1", 6, mgl32.Vec3{0, 0, 1}},
		"not numbers":  {strings.Replace(zeroNormals, "vn 0 0 0", "vn nan -nan(ind) 1.#QNAN", 1), 6, up},
		"not there":    {strings.Replace(zeroNormals, "vn 0 0 0", "", 1), 6, up},
		"never there":  {strings.Replace(roof, "f 1 2 4", "f 1//0 2//-5 4//4294967297", 1), 6, up},
		"written":      {triangle + "vn 0 5 0\ns 1\nf 1//1 2//1 3//1", 3, up},
	} {
		got := load(t, test.text, "")
		equal(t, name+": vertices", len(got.Vertices), test.vertices)
		for index := range uint32(2) {
			modeltest.Near(t, name+": normal", got.Vertices[index].Normal[:], test.ridge[:]...)
		}
	}
}

func TestTextures(t *testing.T) {
	got := drop(t, "textured.obj", "textured.mtl", "Old Bark.png", "elsewhere/LEAF.JPG")
	equal(t, "parts", partsOf(got), []part{
		{0, 3, white, "Old Bark.png"},
		{3, 3, white, "elsewhere/LEAF.JPG"},
	})
	equal(t, "warnings", got.Warnings, nil)
	// The bark's map is doubled in scale, and moved along u.
	for corner, want := range [][]float32{{0.5, 1}, {2.5, 1}, {2.5, -1}, {0, 1}, {1, 0}, {0, 0.25}} {
		equal(t, "uv", got.Vertices[got.Indices[corner]].UV[:], want)
	}
}

func TestMissingImagesLeavePartsVisible(t *testing.T) {
	got := drop(t, "textured.obj", "textured.mtl")
	equal(t, "parts", partsOf(got), []part{{0, 3, grey, ""}, {3, 3, grey, ""}})
	equal(t, "warnings", got.Warnings, []model.Problem{
		problem(model.MissingImage, "textured.mtl", 3, "C:/My Maps/old bark.PNG"),
		problem(model.MissingImage, "textured.mtl", 7, "maps/leaf.jpg"),
	})
}

func TestMissingMaterials(t *testing.T) {
	got := drop(t, "missing-materials.obj")
	equal(t, "parts", partsOf(got), []part{{0, 3, grey, ""}, {3, 3, grey, ""}})
	equal(t, "warnings", got.Warnings, []model.Problem{
		problem(model.MissingMaterial, "missing-materials.obj", 5, "clay"),
		problem(model.MissingMaterial, "missing-materials.obj", 7, "moss"),
	})
	equal(t, "warnings", drop(t, "card.obj").Warnings, []model.Problem{problem(model.MissingLibrary, "card.obj", 1, "paints.mtl")})
}

func TestRenamedLibrary(t *testing.T) {
	for name, line := range map[string]int{"card.obj": 1, "missing-materials.obj": 0} {
		got := drop(t, name, "UPPER.MTL")
		equal(t, "colour", got.Parts[0].Color, clay)
		equal(t, "warnings", got.Warnings, []model.Problem{problem(model.OtherLibrary, name, line, "UPPER.MTL")})
	}
	equal(t, "colour with two spares", drop(t, "card.obj", "UPPER.MTL", "transparency.mtl").Parts[0].Color, grey)
}

func TestUnnamedMaterial(t *testing.T) {
	got := drop(t, "unnamed-material.obj", "unnamed-material.mtl")
	equal(t, "parts", partsOf(got), []part{{0, 6, [3]float32{0.25, 0.25, 0.25}, ""}})
	equal(t, "warnings", got.Warnings, nil)
}

func TestPartsGatherScatteredFaces(t *testing.T) {
	got := load(t, triangle+"usemtl b\nf 1 2 3\nusemtl a\nf 2 3 1\nusemtl b\nf 3 1 2", "")
	equal(t, "parts", partsOf(got), []part{{0, 6, grey, ""}, {6, 3, grey, ""}})
	equal(t, "indices", got.Indices, []uint32{0, 1, 2, 2, 0, 1, 1, 2, 0})
}

func TestDistantModelKeepsItsDetail(t *testing.T) {
	got := load(t, "f 1 2 3 4\nv 5e6 0 0\nv 5000000.06 0 0\nv 5000000.06 0.08 0\nv 5e6 0.08 0", "")
	if !near(area(got), 48.0/25) {
		t.Errorf("area = %v", area(got))
	}
}

func TestSkippedStatementsWarnOnce(t *testing.T) {
	got := load(t, triangle+"f 1 2\nf\nvx 1\nvy 2\nf 3 1 2\n\x00\x00\x1a", "")
	equal(t, "warnings", got.Warnings, []model.Problem{problem(model.ShortFace, "a.obj", 4, ""), problem(model.UnknownStatement, "a.obj", 6, "vx")})
	equal(t, "triangles", len(got.Indices), 3)
}
