package structure

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers are folders, each with all that lies below it. Code may import its own
// folder and those of later layers.
type layers [][]string

var goLayers = layers{
	{"."},
	{"internal/bridge"},
	{"internal/player"},
	{"internal/experiments"},
	{"internal/experiments/belt", "internal/experiments/quads"},
	{"internal/lab"},
	{"internal/model"},
	{"internal/inspect"},
	{"internal/diagnose", "internal/listing"},
	{"internal/render", "internal/param", "internal/glstate", "internal/webgpu"},
	{"webgl", "scene", "shaders"},
}

var webLayers = layers{
	{"web"},
	{"web/element"},
	{"web/page"},
	{"web/experiments"},
	{"web/inspect", "web/model", "web/embed"},
	{"web/examples"},
	{"web/ui"},
	{"web/bridge"},
	{"web/assets.js", "web/module.js"},
}

// find gives the innermost folder that holds a path.
func (l layers) find(path string) (folder string, depth int) {
	depth = -1
	for index, layer := range l {
		for _, candidate := range layer {
			if strings.HasPrefix(path+"/", candidate+"/") && len(candidate) > len(folder) {
				folder, depth = candidate, index
			}
		}
	}
	return folder, depth
}

func (l layers) allows(importer, imported string) bool {
	from, fromDepth := l.find(importer)
	to, toDepth := l.find(imported)
	return fromDepth >= 0 && (from == to || toDepth > fromDepth)
}

func TestLayersRefuseWhatTheyShould(t *testing.T) {
	for _, pair := range [][2]string{
		{"web/ui/dom.js", "web/page/view.js"}, {"web/model/read.js", "web/embed/dialog.js"}, {"web/page/view.js", "web/page.js"},
		{"internal/experiments/belt", "internal/experiments/paths"}, {"internal/lab", "internal/player"}, {"internal/new", "webgl"},
	} {
		if webLayers.allows(pair[0], pair[1]) || goLayers.allows(pair[0], pair[1]) {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}

func TestGoImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, root)
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		importer, ours := folderOf(fields[0])
		if !ours {
			continue
		}
		for _, name := range fields[1:] {
			imported, ours := folderOf(name)
			backward := ours && !goLayers.allows(importer, imported)
			// The rest is handed the catalog.
			wired := strings.HasPrefix(imported, "internal/experiments") && importer != "." && !strings.HasPrefix(importer, "internal/experiments")
			browser := name == "syscall/js" && !slices.Contains([]string{"webgl", "internal/webgpu", "internal/bridge"}, importer)
			heavy := slices.Contains([]string{"fmt", "encoding/json", "net/url", "regexp"}, name)
			if backward || wired || browser || heavy || crossesExperiments(importer, imported) {
				t.Errorf("%s imports %s", importer, name)
			}
		}
	}
}

// crossesExperiments reports whether one experiment imports another. What two share belongs in a kit.
func crossesExperiments(importer, imported string) bool {
	experimentOf := func(folder string) string {
		rest, found := strings.CutPrefix(folder, "internal/experiments/")
		id, _, _ := strings.Cut(rest, "/")
		if !found || id == "belt" || id == "quads" {
			return ""
		}
		return id
	}
	from, to := experimentOf(importer), experimentOf(imported)
	// measure times the methods of paths.
	return from != "" && to != "" && from != to && (from != "measure" || to != "paths")
}

func TestAnExperimentMayImportOnlyItselfAndKits(t *testing.T) {
	for pair, crosses := range map[[2]string]bool{
		{"storage", "millions/cells"}: true, {"paths", "measure/timing"}: true,
		{"storage", "belt/lod"}: false, {"millions", "millions/cells"}: false, {"measure", "paths"}: false,
	} {
		if crossesExperiments("internal/experiments/"+pair[0], "internal/experiments/"+pair[1]) != crosses {
			t.Errorf("%s importing %s", pair[0], pair[1])
		}
	}
}

func folderOf(importPath string) (folder string, ours bool) {
	rest, ours := strings.CutPrefix(importPath, "instancinglab")
	return path.Clean("./" + rest), ours
}

// Imports of types count too.
var webImport = regexp.MustCompile(`(?:from |import ?\(?)'(\.[^']*)'`)

func TestWebImportsRunOneWay(t *testing.T) {
	for importer, source := range sources(t, "web", ".js") {
		for _, match := range webImport.FindAllStringSubmatch(source, -1) {
			imported := path.Join(path.Dir(importer), match[1])
			// Shared code reaches experiments through their lists alone.
			isList := path.Dir(imported) == "web/experiments" || imported == "web/experiments/stills/list.js"
			named := isExperiment(imported) && !isExperiment(importer) && !isList
			if !webLayers.allows(importer, imported) || named {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}
