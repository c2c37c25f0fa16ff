package model

import (
	"runtime"
	"testing"
)

// begin runs an import as far as its choice of a file.
func begin(options Options, files ...File) Request {
	running := NewImport(Readers{}, options)
	defer running.Close()
	if request := running.Next(Delivery{}); request.Problem != nil {
		return request
	}
	return running.Next(Delivery{Files: files})
}

func TestChoosingTheModel(t *testing.T) {
	upright := Options{Up: "y"}
	others := []File{{".DS_Store", 1}, {"__MACOSX/._hut.obj", 1}, {"hut.fbx", MaxBytes + 1}, {"unused.png", MaxBytes + 1}, {"hut.GLB", 1}}
	for want, files := range map[int][]File{4: others, 5: append(others, File{"Hut.OBJ", MaxBytes})} {
		if got := begin(upright, files...); got.Need != NeedBytes || got.Span.File != want {
			t.Errorf("request = %v, want the start of file %d", got, want)
		}
	}
	for want, files := range map[Problem][]File{
		{NoModel, "", 0, ""}:                    {{"a.mtl", 1}, {"._a.obj", 1}, {"README", 1}},
		{SeveralModels, "a.obj", 0, "b.obj"}:    {{"a.obj", 1}, {"b.obj", 1}},
		{SeveralModels, "a.glb", 0, "b/a.gltf"}: {{"a.glb", 1}, {"b/a.gltf", 1}},
		{OtherFormat, "a.fbx", 0, "FBX"}:        {{"a.fbx", 1}},
		{Archive, "a.obj.zip", 0, "ZIP"}:        {{"a.obj.zip", 1}},
		{TooLarge, "a.glb", 0, "100"}:           {{"a.glb", MaxBytes + 1}},
	} {
		if got := begin(upright, files...).Problem; got == nil || *got != want {
			t.Errorf("problem = %v, want %v", got, &want)
		}
	}
	if got := begin(Options{Up: "north"}).Problem; got == nil || *got != (Problem{Code: UnknownAxis, Detail: "north"}) {
		t.Errorf("problem = %v for an unknown axis", got)
	}
}

func TestClosingEndsAnImportThatIsWaiting(t *testing.T) {
	before := runtime.NumGoroutine()
	for range 50 {
		begin(Options{Up: "y"}, File{"a.obj", 1})
	}
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines, from %d", after, before)
	}
}
