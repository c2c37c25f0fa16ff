package structure

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/experiments"
)

var (
	// Whatever looks like a marker has to be one.
	likeMarker = regexp.MustCompile(`(?i)^//\s*(\[|(show|end)\b[^.]*\]$)`)
	opening    = regexp.MustCompile(`^// \[show((?: [\w-]+)*)\]$`)
)

// markerFaults checks the "// [show]" regions of a file. Their names must be
// among the choices.
func markerFaults(source string, choices []string) (faults []string) {
	open := false
	for index, line := range strings.Split(source, "\n") {
		line = strings.TrimSpace(line)
		fault := func(what string) { faults = append(faults, fmt.Sprintf("line %d: %s", index+1, what)) }
		switch match := opening.FindStringSubmatch(line); {
		case match != nil && !open:
			open = true
			for name := range strings.FieldsSeq(match[1]) {
				if !slices.Contains(choices, name) {
					fault("nothing is called " + name)
				}
			}
		case line == "// [end]" && open:
			open = false
		case likeMarker.MatchString(line):
			fault("misspelt or out of place: " + line)
		}
	}
	if open {
		faults = append(faults, "the last region has no end")
	}
	return faults
}

func TestMarkersAreWellFormed(t *testing.T) {
	var all []string
	for _, experiment := range experiments.Catalog.Experiments {
		var choices []string
		for _, setting := range experiment.Settings {
			choices = append(append(choices, setting.Key), setting.Choices...)
		}
		all = append(all, choices...)
		for name, source := range sources(t, "internal/experiments/"+experiment.ID, ".go") {
			for _, fault := range markerFaults(source, choices) {
				t.Errorf("%s, %s", name, fault)
			}
		}
	}
	shared := sources(t, "shaders", ".vert", ".frag", ".glsl", ".wgsl")
	maps.Copy(shared, sources(t, "web/examples", ".cpp", ".html"))
	for name, source := range shared {
		for _, fault := range markerFaults(source, all) {
			t.Errorf("%s, %s", name, fault)
		}
	}
}

func TestAMisspeltMarkerIsCaught(t *testing.T) {
	for _, source := range []string{
		"// [shwo]\n// [end]", "//[show]\n// [end]", "// [show lop]\n// [end]", "// [show]\n// [ned]", "// [show]\n// [show]\n// [end]",
		"// show]\n// end]", "// [show]",
	} {
		if markerFaults(source, []string{"loop"}) == nil {
			t.Errorf("%q passes", source)
		}
	}
}
