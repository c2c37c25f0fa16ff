package obj

import (
	"errors"
	"reflect"
	"testing"
	"unicode/utf8"
)

func checkRefusal(t *testing.T, err error) {
	t.Helper()
	var problem *Problem
	if !errors.As(err, &problem) || problem.File == "" || !utf8.ValidString(problem.Detail) ||
		len(problem.Detail) > maxDetailBytes+len("…") {
		t.Fatalf("malformed refusal %#v", err)
	}
}

func FuzzOBJ(f *testing.F) {
	for _, name := range fixtureNames(f, "*.obj") {
		f.Add(fixture(f, name), uint16(20))
	}
	f.Fuzz(func(t *testing.T, text string, split uint16) {
		model, err := finish(NewLoader("a.obj"), text)
		if err != nil {
			checkRefusal(t, err)
		} else {
			checkModel(t, model)
		}
		cut := int(split) % (len(text) + 1)
		splitModel, splitErr := finish(NewLoader("a.obj"), text[:cut], text[cut:])
		if !reflect.DeepEqual(splitModel, model) || !reflect.DeepEqual(splitErr, err) {
			t.Fatalf("split at %d gives %v, %v; want %v, %v", cut, splitModel, splitErr, model, err)
		}
	})
}

func FuzzMTL(f *testing.F) {
	for _, name := range fixtureNames(f, "*.mtl") {
		f.Add(fixture(f, name), "leaf.jpg")
	}
	text := fixture(f, "textured.obj")
	f.Fuzz(func(t *testing.T, library, image string) {
		loader := NewLoader("a.obj")
		if err := loader.AddLibrary("textured.mtl", library); err != nil {
			checkRefusal(t, err)
		}
		loader.AddImage(image)
		model, err := finish(loader, text)
		if err != nil {
			t.Fatal(err)
		}
		checkModel(t, model)
		for _, part := range model.Parts {
			if part.Image != "" && part.Image != image {
				t.Fatalf("image %q was never added", part.Image)
			}
		}
		for _, path := range loader.Images() {
			if path == "" {
				t.Fatal("an empty path would fetch the page itself")
			}
		}
	})
}

// FuzzPlainForms holds the one-pass readers to the general ones.
func FuzzPlainForms(f *testing.F) {
	for _, text := range []string{
		" 1/2/3 4", " -1//-2", " 1/", " 1/-", " -0", " 0/1", " -9", " 1/2/3/4", " 999999999",
		" -0.000001", " .5", " 5.", " .", " -", " 1.2.3", " 0.1234567890123456789", " 1e3",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		word, rest := nextValue(text)
		lengths := [3]int{5, 6, 7}
		var got corner
		if length := plainCorner(text, &got, &lengths); length > 0 {
			want, err := readCorner(place{}, word, lengths)
			equal(t, "corner", []any{got, text[length:], nil}, []any{want, rest, err})
		}
		if got, length := plainNumber(text); length > 0 {
			want, ok := parseNumber(word)
			equal(t, "number", []any{got, text[length:], true}, []any{want, rest, ok})
		}
	})
}
