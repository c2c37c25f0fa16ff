package internal

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A package may import only those in later layers. Those in one layer do not
// import each other.
var layers = [][]string{
	{""},
	{"internal/bridge"},
	{"internal/player"},
	{"internal/lab"},
	{"internal/render", "internal/field", "internal/measure", "internal/inspect", "internal/obj", "internal/param"},
	{"webgl", "scene", "shaders"},
}

func layerOf(path string) int {
	name := strings.TrimPrefix(strings.TrimPrefix(path, "instancinglab"), "/")
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "..")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		importer := fields[0]
		if !strings.HasPrefix(importer, "instancinglab") {
			continue
		}
		if layerOf(importer) < 0 {
			t.Errorf("%s is in no layer", importer)
		}
		for _, imported := range fields[1:] {
			backward := strings.HasPrefix(imported, "instancinglab") && layerOf(imported) <= layerOf(importer)
			browser := imported == "syscall/js" && !strings.HasSuffix(importer, "/webgl") && !strings.HasSuffix(importer, "/bridge")
			heavy := slices.Contains([]string{"fmt", "encoding/json", "net/url", "regexp"}, imported)
			if backward || browser || heavy {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}
