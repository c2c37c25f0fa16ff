package structure

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/experiments"
)

// ownWords are ids that a shared file uses in another sense.
var ownWords = map[string][]string{
	"internal/lab/catalog.go":      {"calls"},
	"web/inspect/inspector.js":     {"calls"},
	"web/inspect/table.css":        {"divisor"},
	"web/inspect/array.js":         {"divisor"},
	"web/inspect/wiring.js":        {"divisor"},
	"internal/inspect/wiring.go":   {"divisor"},
	"internal/model/gltf/nodes.go": {"matrix"},
	"web/page/shell.js":            {"own"},
	"web/inspect/shaders.js":       {"storage"},
}

// namingPattern matches an experiment's id as a string, and a value that is
// looked up by a key which only experiments declare.
func namingPattern() *regexp.Regexp {
	var idList, keyList []string
	for _, experiment := range experiments.Catalog.Experiments {
		idList = append(idList, experiment.ID)
	}
	for _, setting := range experiments.Catalog.Settings()[len(experiments.Catalog.Common()):] {
		keyList = append(keyList, setting.Key)
	}
	ids, keys := "("+strings.Join(idList, "|")+")", "(?:"+strings.Join(keyList, "|")+")"
	return regexp.MustCompile(strings.Join([]string{
		"['\"`]" + ids + "(?:['\"`]|\\.\\w)", `data-exp=`,
		`\.(?:Text|On|Int|Float)\("` + keys + `"\)`, `[vV]alues\[['"]` + keys + `['"]\]`, `values\??\.` + keys + `\b`,
		`[kK]ey(?::| [!=]==?) ['"]` + keys + `['"]`, `'` + keys + `' in `, `\[name="` + keys + `"\]`,
	}, "|"))
}

func TestSharedCodeNamesNoExperiment(t *testing.T) {
	files := sources(t, "internal", ".go")
	maps.Copy(files, sources(t, "web", ".js", ".css"))
	pattern := namingPattern()
	for name, source := range files {
		for _, match := range pattern.FindAllStringSubmatch(source, -1) {
			if !isExperiment(name) && !slices.Contains(ownWords[name], match[1]) {
				t.Errorf("%s has %s", name, match[0])
			}
		}
	}
}

func TestNamingIsCaught(t *testing.T) {
	for _, line := range []string{
		`if p.settings.experiment.ID != "measure" {`, `values.On("fly")`, `values["method"]`, `Change{Key: "yaw"}`,
		`values.exp === 'calls'`, `['paths.capped']`, `'mistake' in values`, `lab.values.view`, `setting.key === 'method'`,
		`[data-exp=divisor] .name`, `.control:has([name="shape"])`,
	} {
		if !namingPattern().MatchString(line) {
			t.Errorf("%s passes", line)
		}
	}
}
