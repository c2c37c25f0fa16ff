package obj

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"

	"instancinglab/internal/model/modeltest"
)

func fixtureNames(t testing.TB, pattern string) []string {
	names, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(names) == 0 {
		t.Fatal("no fixtures", err)
	}
	for index, name := range names {
		names[index] = filepath.Base(name)
	}
	return names
}

func TestTextMaySplitAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range fixtureNames(t, "*.obj") {
		// The faulty ending checks that line numbers survive too.
		for _, text := range []string{fixture(t, name), fixture(t, name) + "\r\nv x"} {
			want := read(file{Name: name, Content: text})
			for longest := 1; longest < 40; longest += 2 {
				page := modeltest.Page{Files: []file{{Name: name, Content: text}}, PieceBytes: func() int { return 1 + random.IntN(longest) }}
				if got := page.Import(readers); !reflect.DeepEqual(got, want) {
					t.Fatalf("%s in pieces of %d gives %v; want %v", name, longest, got, want)
				}
			}
		}
	}
}
