package obj

import (
	"fmt"
	"testing"
)

const twoParts = "mtllib a.mtl\n" + triangle + "vt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 3/1 2/1 1/1\n"

func TestLibraryPaths(t *testing.T) {
	for text, want := range map[string][]string{
		"a.mtl\tb.MTL  a.mtl":      {"a.mtl", "b.MTL"},
		`my\ hut.mtl old mill.mtl`: {"my hut.mtl", "old mill.mtl"},
		`"my hut.mtl" "b.mtl"`:     {"my hut.mtl", "b.mtl"},
		`.\parts\hut.mat # old`:    {"./parts/hut.mat"},
		"hut #2.mtl #old":          {"hut #2.mtl"},
		"# none":                   nil,
	} {
		loader := NewLoader("a.obj")
		equal(t, "error", loader.Feed("mtllib "+text), nil)
		equal(t, text, loader.Libraries(), want)
	}
}

func TestMapPath(t *testing.T) {
	for text, want := range map[string]string{
		"-o -1 .5 0 -s 2 -bm 1 01.png":      "01.png",
		"-s 1 1 1 2 tone.png":               "2 tone.png",
		"-imfchan r -type sphere a - b.png": "a - b.png",
		"a.png -bm 2":                       "a.png",
		"tree -s copy.png":                  "tree -s copy.png",
		`maps\\Map #3.png # baked`:          "maps/Map #3.png",
		"#3.png":                            "#3.png",
		`"树 皮.png"`:                         "树 皮.png",
		"-bm 1":                             "",
		".":                                 "",
	} {
		equal(t, text, mapPath(text), want)
	}
}

func TestImages(t *testing.T) {
	for library, want := range map[string][]string{
		"newmtl a\nmap_Kd x\\a.png\nbump n.png\nnewmtl b\nmap_Kd x/a.png": {"x/a.png"},
		"newmtl a\nmap_Bump n.png\nmap_aat on\nnewmtl c\nmap_Kd c.png":    {"n.png"},
		"newmtl a\nmap_Kd\n": nil,
	} {
		loader := NewLoader("a.obj")
		equal(t, "error", loader.Feed(twoParts), nil)
		equal(t, "error", loader.AddLibrary("a.mtl", library), nil)
		equal(t, library, loader.Images(), want)
	}
}

func TestWhichPartShowsWhichImage(t *testing.T) {
	lone := Problem{LoneImage, "a.obj", 0, "n.png"}
	for name, test := range map[string]struct {
		library  string
		images   []string
		want     [2]string
		warnings []Problem
	}{
		"lone, named as bump": {"newmtl a\nnewmtl b\nmap_Bump N.png", []string{"n.png"}, [2]string{"", "n.png"}, []Problem{lone}},
		"lone, never named":   {"newmtl a\nnewmtl b", []string{"n.png"}, [2]string{"n.png", "n.png"}, []Problem{lone}},
		"lone, converted": {"newmtl a\nmap_Kd n.tga\nnewmtl b", []string{"n.png"}, [2]string{"n.png", ""},
			[]Problem{{MissingImage, "a.mtl", 2, "n.tga"}, lone}},
		"claimed by an unused material": {"newmtl a\nnewmtl b\nnewmtl c\nmap_Kd n.png", []string{"n.png"}, [2]string{}, nil},
		"two, never named":              {"newmtl a\nnewmtl b", []string{"n.png", "m.png"}, [2]string{}, nil},
		"namesakes": {"newmtl a\nmap_Kd oak/n.png\nnewmtl b\nmap_Kd elm/n.png", []string{"elm/n.png", "oak/n.png"},
			[2]string{"oak/n.png", "elm/n.png"}, nil},
	} {
		model := load(t, twoParts, test.library, test.images...)
		equal(t, name, [2]string{model.Parts[0].Image, model.Parts[1].Image}, test.want)
		equal(t, name, model.Warnings, test.warnings)
	}
}

func TestColors(t *testing.T) {
	for statements, want := range map[string][3]float32{
		"Kd 0.75 0.25 0\nmap_Kd n.png":    clay,
		"Kd 0.75 0.25 0\nmap_Kd lost.png": clay,
		"Kd 0.75 0.25 0\nNs 1,5":          clay,
		"Kd 0 0 0":                        {},
		"Kd 20 -1 0.5":                    {1, 0, 0.5},
		"Kd spectral sun.rfl":             grey,
	} {
		model := load(t, twoParts, "newmtl A\n"+statements, "n.png", "m.png")
		equal(t, statements, model.Parts[0].Color, want)
	}
}

func TestImageNeedsUVs(t *testing.T) {
	model := load(t, "mtllib a.mtl\n"+triangle+"usemtl a\nf 1 2 3", "newmtl a\nKd 0 0 0\nmap_Kd n.png", "n.png")
	equal(t, "parts", model.Parts, []Part{{"a", 0, 3, grey, ""}})
	equal(t, "warnings", model.Warnings, []Problem{{NoUV, "a.obj", 5, "n.png"}})
}

func TestWebPageCountsAsMissingLibrary(t *testing.T) {
	model := load(t, twoParts, "<!doctype html>\n<title>Home</title>")
	equal(t, "warnings", model.Warnings, []Problem{{MissingLibrary, "a.obj", 1, "a.mtl"}})
}

func TestWarningsAreCapped(t *testing.T) {
	text := triangle + "f 1 2\n"
	for index := range 30 {
		text += fmt.Sprintf("usemtl m%d\nf 1 2 3\n", index)
	}
	equal(t, "last warnings", load(t, text, "").Warnings[maxWarningsPerCode:],
		[]Problem{{ShortFace, "a.obj", 4, ""}, {MoreWarnings, "a.obj", 0, "25"}})
}
