package obj

import (
	"fmt"
	"strings"
	"testing"

	"instancinglab/internal/model"
)

func TestRefusedOBJ(t *testing.T) {
	var materials strings.Builder
	for index := range model.MaxMaterials + 1 {
		fmt.Fprintf(&materials, "usemtl m%d\nf 1 2 3\n", index)
	}
	for _, test := range []struct {
		text, code string
		line       int
		detail     string
	}{
		{"", model.EmptyFile, 0, ""},
		{"# nothing", model.NoFaces, 0, ""},
		{"\r\rv nan 0 0", model.NotANumber, 3, "nan"},
		{"v 0 0 0\nv 1 1 1\nv 3 3 3\nf 1 2 3", model.NoArea, 0, ""},
		{triangle + "vt 0 0\nf 1/1 2/1 3/", model.CutInFace, 5, ""},
		{triangle + "f 1//1 2//1 3", model.CutInFace, 4, ""},
		{triangle + "f 1 2 3\nf 1 2", model.CutInFace, 5, ""},
		{"404: Not Found", model.NotAModel, 0, "404: Not Found"},
		{"version https://git-lfs.github.com/spec/v1\noid sha256:0", model.LFSPointer, 0, ""},
		{"newmtl a\nKd 1 1 1", model.MaterialLibrary, 0, ""},
		{named("a").Content, model.NotText, 0, ""},
		{"BM6\n\x00\x00", model.NotText, 0, ""},
		{fixture(t, "point-cloud.obj"), model.NoFaces, 0, ""},
		{"v 1 1 1\nf 1 1 1", model.NoSize, 0, ""},
		{"\r\n\r\nv 1,5 0 0", model.NotANumber, 3, "1,5"},
		{"vt -Inf 0", model.NotANumber, 1, "-Inf"},
		{"v 0 0 -1.#IND00", model.NotANumber, 1, "-1.#IND00"},
		{"v 0 \\\n0 0\nv 0 \\\n1e39 0", model.NotANumber, 3, "1e39"},
		{"v x" + strings.Repeat("石", 99), model.NotANumber, 1, "x" + strings.Repeat("石", 39) + "…"},
		{"v 1 2 \\", model.TooFewNumbers, 1, "v"},
		{triangle + "f 1 2 3.0", model.NotANumber, 4, "3.0"},
		{triangle + "f 1 2 /3", model.BadCorner, 4, "/3"},
		{triangle + "f 1 2 3///3", model.BadCorner, 4, "3///3"},
		{triangle + "f 0 1 2", model.IndexOutOfRange, 4, "v 0"},
		{triangle + "f 1 2 3\nf 1 2 4", model.IndexOutOfRange, 5, "v 4"},
		{triangle + "f 1 2 -4", model.IndexOutOfRange, 4, "v -4"},
		{triangle + "f 1/1 2 3", model.IndexOutOfRange, 4, "vt 1"},
		{triangle + "f 1 2 -99999999999999999999", model.IndexOutOfRange, 4, "v -99999999999999999999"},
		{triangle + "f" + strings.Repeat(" 1", model.MaxCorners+1), model.TooManyCorners, 4, "4096"},
		{triangle + materials.String(), model.TooManyMaterials, 4 + 2*model.MaxMaterials, "1024"},
		{"\n" + strings.Repeat("x", maxLineBytes+1), model.LineTooLong, 2, "4"},
		{"Kaydara FBX Binary  \x00", model.OtherFormat, 0, "FBX"},
		{"; FBX 7.4.0 project file\n", model.OtherFormat, 0, "FBX"},
		{"\n<!DOCTYPE html>", model.WebPage, 0, ""},
		{"PK\x03\x04\x0a\x00", model.Archive, 0, "ZIP"},
		{"d\uFFFD\x07\x00\uFFFD.text", model.NotText, 0, ""},
	} {
		read(file{Name: "a.obj", Content: test.text}).Refused(t, problem(test.code, "a.obj", test.line, test.detail))
	}
}

func TestTooManyTrianglesAreRefusedAtTheirLine(t *testing.T) {
	const faceTriangles = 2000
	face := "f" + strings.Repeat(" 1", faceTriangles+2) + "\n"
	text := strings.Repeat(face, model.MaxTriangles/faceTriangles) + "f 1 1 1\n"
	read(file{Name: "a.obj", Content: text}).Refused(t, problem(model.TooManyTriangles, "a.obj", 1001, "2000000"))
}

func TestRefusedMTL(t *testing.T) {
	for text, want := range map[string]model.Problem{
		"newmtl a\r\nKd 0,5 0,5 0,5": problem(model.NotANumber, "a.mtl", 2, "0,5"),
		"newmtl a\n\nKd 1 1":         problem(model.TooFewNumbers, "a.mtl", 3, "Kd"),
		"map_Kd a.png":               problem(model.OutsideMaterial, "a.mtl", 1, "map_Kd"),
	} {
		read(file{Name: "a.obj", Content: twoParts}, file{Name: "a.mtl", Content: text}).Refused(t, want)
	}
}
