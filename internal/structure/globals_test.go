package structure

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The bundle keeps Go out of the host page's globals, and lends it a few. One that
// is missing works unbundled, and fails only in dist/.
func TestTheBundleLendsGoEveryGlobalThatItReads(t *testing.T) {
	code := sources(t, "internal", ".go")
	maps.Copy(code, sources(t, "webgl", ".go"))
	scope := regexp.MustCompile(`const scope = \{ (.*) \};`).FindStringSubmatch(code["internal/cmd/site/bundle.go"])
	lent, reads := strings.Split(scope[1], ", "), 0
	for _, given := range regexp.MustCompile(`scope\.(\w+) = `).FindAllStringSubmatch(sources(t, "web/bridge", ".js")["web/bridge/runtime.js"], -1) {
		lent = append(lent, given[1])
	}
	global := regexp.MustCompile(`Global\(\)\.Get\("(\w+)"\)|"(\w+Array)"`)
	for name, source := range code {
		if !strings.Contains(source, "js.Global()") {
			continue
		}
		for _, match := range global.FindAllStringSubmatch(source, -1) {
			if reads++; match[2] != "isArray" && !slices.Contains(lent, match[1]+match[2]) {
				t.Errorf("%s reads %s", name, match[1]+match[2])
			}
		}
	}
	if reads == 0 {
		t.Error("no read of a global was found")
	}
}
