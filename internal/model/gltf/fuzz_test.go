package gltf

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func seeds() []*fixture {
	image := painted(`{"alphaMode":"MASK","alphaCutoff":0.4,"pbrMetallicRoughness":{"baseColorFactor":[1,1,1,1],"baseColorTexture":`+
		`{"index":0,"extensions":{"KHR_texture_transform":{"offset":[1,2],"rotation":1}}}}}`, green, gap)
	image.primitives = `{"mode":5,"attributes":{"POSITION":0,"COLOR_0":1,"TEXCOORD_0":2},"material":0}`
	all := []*fixture{image, instanced(), skinned()}
	spelled := spellings()
	for _, name := range slices.Sorted(maps.Keys(spelled)) {
		all = append(all, spelled[name])
	}
	return all
}

// scramble changes about one value in 40 to one that is likely to matter. Changes
// to the text alone would mostly break its syntax.
func scramble(random *rand.Rand, value any) any {
	likely := []any{
		nil, true, "", "VEC3", "VEC4", "SCALAR", "MAT4", "BLEND", []any{}, []any{0}, map[string]any{},
		-1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 12, 0.5, 255, 5120, 5121, 5122, 5123, 5125, 5126, 1<<31 - 1, 1e-40, 1e38, 1e300,
	}
	if random.IntN(40) == 0 {
		return likely[random.IntN(len(likely))]
	}
	switch value := value.(type) {
	case []any:
		for index := range value {
			value[index] = scramble(random, value[index])
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			value[name] = scramble(random, value[name])
		}
	}
	return value
}

func checkScrambled(t *testing.T, text string, data []byte, seed uint64) (loaded bool) {
	var document any
	if seed != 0 && json.Unmarshal([]byte(text), &document) == nil {
		scrambled, _ := json.Marshal(scramble(rand.New(rand.NewPCG(seed, 1)), document))
		text = string(scrambled)
	}
	got := read(file{Name: "a.glb", Content: pack(text, data)})
	got.Check(t)
	return got.Problem == nil
}

func TestScrambledFilesLoadSoundOrAreRefused(t *testing.T) {
	loaded := 0
	for _, f := range seeds() {
		for seed := range uint64(300) {
			if checkScrambled(t, f.json(""), f.data, seed) {
				loaded++
			}
		}
	}
	if loaded < 300 {
		t.Errorf("only %d loaded, so little past the first checks was tried", loaded)
	}
}

func FuzzGLTF(f *testing.F) {
	for _, seed := range seeds() {
		f.Add(seed.json(""), seed.data, uint64(0))
		f.Add(seed.json(""), seed.data, uint64(7))
	}
	f.Fuzz(func(t *testing.T, text string, data []byte, seed uint64) { checkScrambled(t, text, data, seed) })
}

// FuzzGLB is for the container's own offsets and lengths.
func FuzzGLB(f *testing.F) {
	f.Add(triangle().glb().Content)
	f.Add(triangle().embedded())
	f.Fuzz(func(t *testing.T, content string) { read(file{Name: "a.glb", Content: content}).Check(t) })
}
