package lab

import (
	"slices"
	"strings"

	"instancinglab/shaders"
)

// Excerpt is a piece of a file that runs.
type Excerpt struct {
	File string
	Code string
}

// Cut takes the lines between each "// [show]" and the next "// [end]". A
// marker may list names, as in "// [show loop]", and then counts only if name is
// among them. Regions do not nest.
func Cut(file, source, name string) Excerpt {
	var regions []string
	var region strings.Builder
	showing, indent := false, ""
	for line := range strings.Lines(source) {
		trimmed := strings.TrimSpace(line)
		if names, found := strings.CutPrefix(trimmed, "// [show"); found {
			wanted := strings.Fields(strings.TrimSuffix(names, "]"))
			showing = len(wanted) == 0 || slices.Contains(wanted, name)
			indent = line[:strings.Index(line, "//")]
		} else if trimmed == "// [end]" && showing {
			regions = append(regions, strings.TrimSpace(region.String()))
			region.Reset()
			showing = false
		} else if showing {
			region.WriteString(strings.TrimPrefix(line, indent))
		}
	}
	return Excerpt{file, strings.Join(regions, "\n\n")}
}

// Excerpts cuts an experiment's own Go file and its vertex shader.
func Excerpts(id, source, name string) []Excerpt {
	return []Excerpt{
		Cut("internal/experiments/"+id+"/"+id+".go", source, name),
		Cut("shaders/"+id+".vert", shaders.File(id+".vert"), name),
	}
}
