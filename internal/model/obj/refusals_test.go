package obj

import (
	"fmt"
	"strings"
	"testing"
)

func TestRefusedOBJ(t *testing.T) {
	var materials strings.Builder
	for index := range MaxMaterials + 1 {
		fmt.Fprintf(&materials, "usemtl m%d\nf 1 2 3\n", index)
	}
	for _, test := range []struct {
		text, code string
		line       int
		detail     string
	}{
		{"", NoFaces, 0, ""},
		{fixture(t, "point-cloud.obj"), NoFaces, 0, ""},
		{"v 1 1 1\nf 1 1 1", NoSize, 0, ""},
		{"\r\n\r\nv 1,5 0 0", NotANumber, 3, "1,5"},
		{"\r\rvn nan 0 0", NotANumber, 3, "nan"},
		{"vt -Inf 0", NotANumber, 1, "-Inf"},
		{"v 0 0 -1.#IND00", NotANumber, 1, "-1.#IND00"},
		{"v 0 \\\n0 0\nv 0 \\\n1e39 0", NotANumber, 3, "1e39"},
		{"v x" + strings.Repeat("石", 99), NotANumber, 1, "x" + strings.Repeat("石", 39) + "…"},
		{"v 1 2 \\", TooFewNumbers, 1, "v"},
		{triangle + "f 1 2 3.0", NotANumber, 4, "3.0"},
		{triangle + "f 1 2 /3", BadCorner, 4, "/3"},
		{triangle + "f 1 2 3///3", BadCorner, 4, "3///3"},
		{triangle + "f 0 1 2", IndexOutOfRange, 4, "v 0"},
		{triangle + "f 1 2 3\nf 1 2 4", IndexOutOfRange, 5, "v 4"},
		{triangle + "f 1 2 -4", IndexOutOfRange, 4, "v -4"},
		{triangle + "f 1/1 2 3", IndexOutOfRange, 4, "vt 1"},
		{triangle + "f 1//4294967297 2 3", IndexOutOfRange, 4, "vn 4294967297"},
		{triangle + "f 1 2 -99999999999999999999", IndexOutOfRange, 4, "v -99999999999999999999"},
		{triangle + "f" + strings.Repeat(" 1", MaxCorners+1), TooManyCorners, 4, "4096"},
		{triangle + materials.String(), TooManyMaterials, 4 + 2*MaxMaterials, "1024"},
		{"\n" + strings.Repeat("x", MaxLineBytes+1), LineTooLong, 2, "4"},
		{"\uFEFF\n{\n\"asset\": {}}", OtherFormat, 0, "glTF"},
		{"{" + strings.Repeat("x", MaxLineBytes), OtherFormat, 0, "glTF"},
		{"glTF\x02\x00\x00\x00", OtherFormat, 0, "GLB"},
		{"Kaydara FBX Binary  \x00", OtherFormat, 0, "FBX"},
		{"; FBX 7.4.0 project file\n", OtherFormat, 0, "FBX"},
		{"\n<!DOCTYPE html>", WebPage, 0, ""},
		{"PK\x03\x04\x0a\x00", Archive, 0, "ZIP"},
		{"d\uFFFD\x07\x00\uFFFD.text", NotText, 0, ""},
	} {
		loader := NewLoader("a.obj")
		_, err := finish(loader, test.text)
		refused(t, err, Problem{test.code, "a.obj", test.line, test.detail})
		_, _, again := loader.Step()
		equal(t, "the next Step's error", again, err)
	}
}

func TestLimitsAreRefusedWhileFeeding(t *testing.T) {
	const faceTriangles = 2000
	face := "f" + strings.Repeat(" 1", faceTriangles+2) + "\n"
	loader := NewLoader("a.obj")
	equal(t, "error at the limit", loader.Feed(strings.Repeat(face, MaxTriangles/faceTriangles)), nil)
	refused(t, loader.Feed("f 1 1 1\n"), Problem{TooManyTriangles, "a.obj", 1001, "2000000"})

	comment := strings.Repeat("#", 1<<20-1) + "\n"
	loader = NewLoader("a.obj")
	for range MaxBytes / len(comment) {
		equal(t, "error within the limit", loader.Feed(comment), nil)
	}
	refused(t, loader.Feed("\n"), Problem{TooLarge, "a.obj", 0, "100"})
}

func TestRefusedMTL(t *testing.T) {
	for text, want := range map[string]Problem{
		"newmtl a\r\nKd 0,5 0,5 0,5": {NotANumber, "a.mtl", 2, "0,5"},
		"newmtl a\n\nKd 1 1":         {TooFewNumbers, "a.mtl", 3, "Kd"},
		"map_Kd a.png":               {OutsideMaterial, "a.mtl", 1, "map_Kd"},
	} {
		loader := NewLoader("a.obj")
		refused(t, loader.AddLibrary("a.mtl", text), want)
		_, err := finish(loader, twoParts)
		equal(t, "error without the library", err, nil)
	}
}

func TestChoose(t *testing.T) {
	model, libraries, images, err := Choose([]File{
		{".DS_Store", 1}, {"__MACOSX/._hut.obj", 1}, {"._a.png", 1}, {"hut.fbx", MaxBytes + 1},
		{"a.JPEG", 1}, {"Hut.OBJ", MaxBytes}, {"hut.Mtl", 1}, {"maps/b.png", 1},
	})
	equal(t, "choice", []any{model, libraries, images, err}, []any{5, []int{6}, []int{4, 7}, nil})

	for want, files := range map[Problem][]File{
		{NoModel, "", 0, ""}:                 {{"a.mtl", 1}, {"._a.obj", 1}},
		{SeveralModels, "a.obj", 0, "b.obj"}: {{"a.obj", 1}, {"b.obj", 1}},
		{OtherFormat, "a.GLTF", 0, "glTF"}:   {{"a.bin", 1}, {"a.GLTF", 1}},
		{OtherFormat, "a.fbx", 0, "FBX"}:     {{"a.fbx", 1}},
		{Archive, "a.obj.zip", 0, "ZIP"}:     {{"a.obj.zip", 1}},
		{TooLarge, "a.obj", 0, "100"}:        {{"a.obj", MaxBytes + 1}},
		{TooLarge, "a.png", 0, "100"}:        {{"a.obj", 1}, {"a.png", MaxBytes + 1}},
	} {
		_, _, _, err := Choose(files)
		refused(t, err, want)
	}
}
