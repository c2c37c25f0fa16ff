package obj

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
	"instancinglab/scene"
)

const twoParts = "mtllib a.mtl\n" + triangle + "vt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 3/1 2/1 1/1\n"

// fetched gives the first path of each file that an OBJ asks its site for.
func fetched(site map[string]string, text string) (paths []string) {
	page := modeltest.Page{Files: []file{{Name: "a.obj", Content: text}}, Site: site}
	page.Import(readers)
	for _, request := range page.Requests {
		for _, candidates := range request.Paths {
			paths = append(paths, candidates[0])
		}
	}
	return paths
}

func TestLibraryPaths(t *testing.T) {
	for text, want := range map[string][]string{
		"a.mtl\tb.MTL  a.mtl":      {"a.mtl", "b.MTL"},
		`my\ hut.mtl old mill.mtl`: {"my hut.mtl", "old mill.mtl"},
		`"my hut.mtl" "b.mtl"`:     {"my hut.mtl", "b.mtl"},
		`.\parts\hut.mat # old`:    {"parts/hut.mat"},
		"hut #2.mtl #old":          {"hut #2.mtl"},
		"# none":                   nil,
	} {
		equal(t, text, fetched(nil, "mtllib "+text+"\n"+triangle+"f 1 2 3"), want)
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
		equal(t, text, readMap(text).path, want)
	}
}

func TestImages(t *testing.T) {
	for library, want := range map[string][]string{
		"newmtl a\nmap_Kd x\\a.png\nbump n.png\nnewmtl b\nmap_Kd x/a.png": {"x/a.png"},
		"newmtl a\nmap_Bump n.png\nmap_aat on\nnewmtl c\nmap_Kd c.png":    {"n.png"},
		"newmtl a\nmap_Kd C:/maps/\nnewmtl b\nmap_Kd maps/..":             {},
		"newmtl a\nmap_Kd\n": {},
	} {
		equal(t, library, fetched(map[string]string{"a.mtl": library}, twoParts)[1:], want)
	}
}

func TestWhichPartShowsWhichImage(t *testing.T) {
	lone := problem(model.LoneImage, "a.obj", 0, "n.png")
	for name, test := range map[string]struct {
		library  string
		images   []string
		want     [2]string
		warnings []model.Problem
	}{
		"lone, named as bump": {"newmtl a\nnewmtl b\nmap_Bump N.png", []string{"n.png"}, [2]string{"", "n.png"}, []model.Problem{lone}},
		"lone, never named":   {"newmtl a\nnewmtl b", []string{"n.png"}, [2]string{"n.png", "n.png"}, []model.Problem{lone}},
		"lone, converted": {"newmtl a\nmap_Kd n.tga\nnewmtl b", []string{"n.png"}, [2]string{"n.png", ""},
			[]model.Problem{problem(model.MissingImage, "a.mtl", 2, "n.tga"), lone}},
		"claimed by an unused material": {"newmtl a\nnewmtl b\nnewmtl c\nmap_Kd n.png", []string{"n.png"}, [2]string{}, nil},
		"two, never named":              {"newmtl a\nnewmtl b", []string{"n.png", "m.png"}, [2]string{}, nil},
		"namesakes": {"newmtl a\nmap_Kd oak/n.png\nnewmtl b\nmap_Kd elm/n.png", []string{"elm/n.png", "oak/n.png"},
			[2]string{"oak/n.png", "elm/n.png"}, nil},
	} {
		got := load(t, twoParts, test.library, test.images...)
		equal(t, name, [2]string{partsOf(got)[0].image, partsOf(got)[1].image}, test.want)
		equal(t, name, got.Warnings, test.warnings)
	}
}

func TestColors(t *testing.T) {
	for statements, want := range map[string][3]float32{
		"Kd 0.75 0.25 0\nmap_Kd n.png":    clay,
		"Kd 0.75 0.25 0\nmap_Kd lost.png": clay,
		"Kd 0.75 0.25 0\nNs 1,5":          clay,
		"Kd 0 0 0":                        {0.12, 0.12, 0.12},
		"Kd 20 -1 0.5":                    {1, 0, 0.5},
		"Kd spectral sun.rfl":             grey,
	} {
		got := load(t, twoParts, "newmtl A\n"+statements, "n.png", "m.png")
		equal(t, statements, got.Parts[0].Color, want)
	}
}

func TestImageNeedsUVs(t *testing.T) {
	got := load(t, "mtllib a.mtl\n"+triangle+"usemtl a\nf 1 2 3", "newmtl a\nKd 0 0 0\nmap_Kd n.png", "n.png")
	equal(t, "parts", partsOf(got), []part{{0, 3, grey, ""}})
	equal(t, "warnings", got.Warnings, []model.Problem{problem(model.NoUV, "a.obj", 5, "n.png")})
}

func TestWebPageCountsAsMissingLibrary(t *testing.T) {
	got := load(t, twoParts, "<!doctype html>\n<title>Home</title>")
	equal(t, "warnings", got.Warnings, []model.Problem{problem(model.MissingLibrary, "a.obj", 1, "a.mtl")})
}

func TestWarningsAreCapped(t *testing.T) {
	text := triangle + "f 1 2\n"
	for index := range 30 {
		text += fmt.Sprintf("usemtl m%d\nf 1 2 3\n", index)
	}
	warnings := load(t, text, "").Warnings
	equal(t, "first and last of 7 warnings", []model.Problem{warnings[0], warnings[6]},
		[]model.Problem{problem(model.ShortFace, "a.obj", 4, ""), problem(model.MoreWarnings, "a.obj", 0, "25")})
}

func TestFilesAreNamedFromTheirLibrary(t *testing.T) {
	library := "newmtl a\nmap_Kd ../maps/a.png\nmap_d https://elsewhere.example/d.png\nnewmtl b\nmap_Kd C:\\art\\b.png"
	got := fetched(map[string]string{"paints/a.mtl": library}, strings.Replace(twoParts, "a.mtl", "paints/a.mtl", 1))
	equal(t, "paths", got, []string{"paints/a.mtl", "maps/a.png", "paints/d.png", "paints/b.png"})
}

func TestNamesakes(t *testing.T) {
	text, library := file{Name: "hut/a.obj", Content: twoParts}, file{Name: "hut/a.mtl", Content: "newmtl a\nmap_Kd wall/n.png\nnewmtl b\nmap_Kd n.png"}
	got := read(named("hut/old/wall/n.png"), named("hut/wall/n.png"), named("hut/n.png"), text, library).Loaded(t)
	equal(t, "parts", partsOf(got), []part{{0, 3, white, "hut/wall/n.png"}, {3, 3, white, "hut/n.png"}})
	equal(t, "warnings", got.Warnings, nil)

	// A file picker gives no folders.
	for _, images := range [][]string{{"n.png", "n.png"}, {"n.png"}} {
		warnings := load(t, twoParts, library.Content, images...).Warnings
		equal(t, "last warning", warnings[len(warnings)-1], problem(model.Namesake, "a.mtl", 4, "n.png"))
	}
}

func TestUnnamedLibrariesAreLeftAlone(t *testing.T) {
	stray := file{Name: "old.mtl", Content: "newmtl a\nKd 1 0 0\nKd 0,5 0,5 0,5"}
	got := read(stray, file{Name: "a.obj", Content: twoParts}, file{Name: "a.mtl", Content: "newmtl a\nnewmtl b"}).Loaded(t)
	equal(t, "warnings", got.Warnings, nil)
	got = read(stray, file{Name: "a.obj", Content: twoParts}).Loaded(t)
	equal(t, "warnings without its own", got.Warnings, []model.Problem{problem(model.MissingLibrary, "a.obj", 1, "a.mtl")})
	equal(t, "colour", got.Parts[0].Color, grey)
}

func TestImageThatCannotBeDecodedIsNotMissing(t *testing.T) {
	library := file{Name: "a.mtl", Content: "newmtl a\nmap_Kd a.tga\nnewmtl b\nmap_Kd b.tga"}
	got := read(file{Name: "a.obj", Content: twoParts}, library, file{Name: "a.tga", Content: "x"}, file{Name: "b.tga", Content: "x"}).Loaded(t)
	equal(t, "warnings", got.Warnings, []model.Problem{problem(model.BadImage, "a.tga", 0, ""), problem(model.BadImage, "b.tga", 0, "")})
}

func TestUndecodedNamesWarn(t *testing.T) {
	equal(t, "warnings for a comment", load(t, "# \uFFFD\n"+triangle+"f 1 2 3", "").Warnings, nil)
	got := load(t, strings.Replace(twoParts, "usemtl a", "usemtl \uFFFD", 1), "newmtl \uFFFD\nmap_Kd \uFFFD.png\nnewmtl b")
	equal(t, "warnings", got.Warnings, []model.Problem{problem(model.WrongEncoding, "a.obj", 6, "UTF-8")})
}

func TestMapOptions(t *testing.T) {
	text := strings.Replace(twoParts, "vt 0 0", "vt 0.5 0.25", 1)
	got := load(t, text, "newmtl a\nmap_Kd -s 4 2 1 -o -1 0.25 -clamp on n.png\nnewmtl b\nmap_Kd n.png -s 3 -clamp off", "n.png")
	// The two parts share their corners in the file.
	modeltest.Near(t, "moved", got.Vertices[got.Indices[0]].UV[:], 1, 1-0.75)
	modeltest.Near(t, "stretched along u", got.Vertices[got.Indices[3]].UV[:], 1.5, 1-0.25)
	equal(t, "samplers", []scene.Sampler{got.Parts[0].Sampler, got.Parts[1].Sampler}, []scene.Sampler{{WrapU: scene.Clamp, WrapV: scene.Clamp}, {}})
}

func TestCutOuts(t *testing.T) {
	green, gap := [4]uint8{0, 200, 0, 255}, [4]uint8{9, 9, 9, 0}
	images := []file{
		{Name: "leaf.png", Content: modeltest.PNG(green, gap)},
		{Name: "solid.png", Content: modeltest.PNG(green)},
		{Name: "glass.png", Content: modeltest.PNG([4]uint8{255, 255, 255, 60})},
		{Name: "mask.png", Content: modeltest.PNG([4]uint8{255, 255, 255, 255}, [4]uint8{0, 0, 0, 255})},
	}
	// The clear texel has its neighbour's colour, and so leaves no dark rim.
	leaf := []byte{0, 200, 0, 255, 0, 200, 0, 0}
	for maps, want := range map[string]struct {
		cutoff float32
		pixels []byte
	}{
		"map_Kd leaf.png\nmap_d leaf.png":  {0.5, leaf},
		"map_Kd leaf.png":                  {0.5, leaf},
		"map_Kd solid.png\nmap_d mask.png": {0.5, leaf},
		"map_Kd solid.png\nmap_d leaf.png": {0.5, leaf},
		"map_d mask.png":                   {0.5, []byte{255, 255, 255, 255, 255, 255, 255, 0}},
		"map_Kd solid.png":                 {0, green[:]},
		"map_Kd glass.png":                 {0, []byte{255, 255, 255, 60}},
	} {
		files := []file{{Name: "a.obj", Content: twoParts}, {Name: "a.mtl", Content: "newmtl b\nnewmtl a\n" + maps}}
		got := read(slices.Concat(files, images)...).Loaded(t)
		equal(t, maps, []any{got.Parts[0].Cutoff, got.Parts[0].Image.Pixels, got.Parts[1].Cutoff}, []any{want.cutoff, want.pixels, float32(0)})
	}
}

func TestVertexColors(t *testing.T) {
	want := [][4]uint8{model.Opaque, {255, 0, 0, 255}, {0, 51, 255, 255}}
	for _, text := range []string{"v 1 0 0 1 0 0\nv 0 1 0 0 0.2 1", "v 1 0 0 255 0 0\nv 0 1 0 0 51 255 255"} {
		got := load(t, "v 0 0 0\n"+text+"\nf 1 2 3", "")
		equal(t, text, got.Colors, want)
		equal(t, "the part's colour", got.Parts[0].Color, white)
	}
	equal(t, "colours that are all white", load(t, "v 0 0 0 1 1 1\nv 1 0 0 1 1 1\nv 0 1 0\nf 1 2 3", "").Colors, nil)
}
