package timing

import (
	"sort"
	"strings"

	"instancinglab/internal/lab"
)

// coarseTriangles is the least that a mesh has if a coarser one is worth making.
const coarseTriangles = 80

// Fit answers "what holds 60 frames a second at my count?", from one count up to
// the next Fit's. A mesh's cover every count, so that the reader can try another
// with no new run.
type Fit struct {
	From int
	// In these the page fills in "count", and names the "methods", which have spaces between them.
	Sentences []lab.Note
}

func fitsOf(mesh *MeshResult) (fits []Fit) {
	edges := []int{1}
	for _, series := range mesh.Series {
		switch series.Holds.Basis {
		case "unavailable":
		case "none":
			edges = append(edges, series.Points[0].Count)
		case "extrapolated":
			edges = append(edges, *series.Holds.Count+1, series.top().Count+1)
		default:
			edges = append(edges, *series.Holds.Count+1)
		}
	}
	sort.Slice(edges, func(a, b int) bool { return edges[a] < edges[b] })
	for index, count := range edges {
		if index == 0 || count > edges[index-1] {
			fits = append(fits, Fit{count, fitAt(mesh, count)})
		}
	}
	return fits
}

func fitAt(mesh *MeshResult, count int) (sentences []lab.Note) {
	var holding, estimated, guessedShort, untimed []string
	instancedFails := false
	for _, series := range mesh.byReach() {
		holds, method := series.Holds, series.Method
		beyond := holds.Basis == "extrapolated" && count > series.top().Count
		switch {
		case holds.Basis == "unavailable" || holds.Basis == "none" && count < series.Points[0].Count:
			untimed = append(untimed, method)
		case series.held() >= count:
			holding = append(holding, method)
			if beyond {
				estimated = append(estimated, method)
			}
		default:
			instancedFails = instancedFails || method == Instanced
			if beyond {
				guessedShort = append(guessedShort, method)
			}
		}
	}
	list := func(code string, methods []string) {
		if len(methods) > 0 {
			sentences = append(sentences, listing(code, methods))
		}
	}
	switch {
	case len(untimed) == len(mesh.Series):
		return []lab.Note{{Code: "fit.unknown"}}
	case len(holding) > 0:
		list("fit.holds", holding)
		list("fit.estimated", estimated)
	default:
		sentences = []lab.Note{{Code: "fit.none"}}
		if len(untimed) > 0 {
			sentences[0].Code = "fit.noneTimed"
		}
		list("fit.estimated", guessedShort)
		sentences = append(sentences, leadersOf(mesh)...)
		if instancedFails {
			sentences = append(sentences, lab.Note{Code: "advice." + adviceOn(mesh)})
		}
	}
	list("fit.untimed", untimed)
	return sentences
}

func listing(code string, methods []string) lab.Note {
	return lab.Note{Code: code, Args: lab.Args{"methods": strings.Join(methods, " ")}}
}

// byReach is a mesh's series, the one that holds most copies first.
func (m *MeshResult) byReach() []Series {
	ranked := append([]Series(nil), m.Series...)
	sort.SliceStable(ranked, func(a, b int) bool { return ranked[a].held() > ranked[b].held() })
	return ranked
}

// leadersOf names the method that goes furthest, with all that are level with it.
// One loose count could belong anywhere in the ranking, so then there is none.
func leadersOf(mesh *MeshResult) []lab.Note {
	ranked := mesh.byReach()
	var leaders []string
	most, least, timed := ranked[0].held(), 0, 0
	for _, series := range ranked {
		if series.Holds.Basis == "unavailable" {
			continue
		}
		if timed++; series.Holds.Basis != "none" && !series.isFirm() {
			return nil
		}
		if !isClearlyMore(most, series.held()) {
			leaders, least = append(leaders, series.Method), series.held()
		}
	}
	if timed < 2 || len(leaders) == 0 {
		return nil
	}
	note := listing("fit.best", leaders)
	if note.Args["most"] = most; least < most {
		note.Code, note.Args["least"] = "fit.level", least
	} else if len(leaders) > 1 {
		note.Code = "fit.equal"
	}
	return []lab.Note{note}
}

// adviceOn attacks the bottleneck, where the mesh has anything to give there.
func adviceOn(mesh *MeshResult) string {
	if found := mesh.Findings; found != nil {
		switch limit := found.Bottleneck; {
		case limit == "fill", limit == "submission" && mesh.SubMeshes > 1, limit == "vertices" && mesh.Triangles >= coarseTriangles:
			return limit
		}
	}
	return "copies"
}
