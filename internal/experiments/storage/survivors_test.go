package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"testing"

	"instancinglab/internal/experiments/belt"
	"instancinglab/scene"
)

var update = flag.Bool("update", false, "rewrite testdata/survivors.json, and the page's recorded.js")

// survivorCount is how many rocks a view keeps, and at which mesh, finest first.
type survivorCount struct {
	Query  string `json:"query"`
	Meshes [3]int `json:"meshes"`
}

// countSurvivors culls rock by rock, with the geometry of asteroids and none of the shaders'.
func countSurvivors(query string) survivorCount {
	frame := frameOf(query)
	space, chooser := belt.CamerasOf(frame)
	frustum, motion, smallest := chooser.Frustum(), belt.MotionOf(frame), smallestPixels(frame.Count)
	count := survivorCount{Query: query}
	for index := range frame.Count {
		matrix := space.Belt.Matrix(space.Belt.Rock(index), &motion)
		centre, scale := matrix.Col(3).Vec3(), matrix.Col(0).Len()*space.Size
		if !frustum.Touches(&scene.Bounds{Centre: centre}, scene.RockReach*scale) {
			continue
		}
		pixels := scene.RockRadius * scale * float32(frame.Height) / chooser.Slope / centre.Sub(chooser.Eye).Len()
		level := 0
		for level < 2 && pixels < smallest[level] {
			level++
		}
		count.Meshes[level]++
	}
	return count
}

// test/browser/storage.spec.js holds what the GPU counts to this file.
func TestTheSurvivorsOnFileAreGosOwnCount(t *testing.T) {
	var counts []survivorCount
	for _, query := range []string{
		"count=5000&view=inside&size=4&seed=1",
		"count=3001&view=inside&size=9&seed=77&yaw=130",
		"count=4000&view=overview&size=12&seed=4000000000&zoom=3",
		"count=4000&view=top&size=6&seed=5&zoom=4&radius=60&spread=40",
		"count=5000&view=inside&size=4&seed=2&motion=orbit&time=33&rotate=off",
		"count=5000&view=inside&size=4&seed=3&frozen=on&yaw=90",
	} {
		counts = append(counts, countSurvivors(query))
	}
	const path = "testdata/survivors.json"
	if *update {
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if err := errors.Join(encoder.Encode(counts), os.WriteFile(path, text.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(path)
	var onFile []survivorCount
	if err == nil {
		err = json.Unmarshal(text, &onFile)
	}
	if err != nil || len(onFile) != len(counts) {
		t.Fatalf("%d counts on file: %v", len(onFile), err)
	}
	for index, count := range counts {
		if onFile[index] != count {
			t.Errorf("on file %v, counted %v: run with -update", onFile[index], count)
		}
	}
}
