package measure

import (
	"math"

	"instancinglab/internal/experiments/measure/timing"
	"instancinglab/internal/lab"
)

// clearly is the least factor between two times that a short run can tell from
// its own noise.
const clearly = 1.25

// Verdict is what a result means, as sentences: the texts "measure.<Code>".
type Verdict struct {
	// Warnings are what the reader should know before trusting the figures.
	Warnings []lab.Note
	// Meshes has, for each of the result's, paragraphs of sentences.
	Meshes [][][]lab.Note
	// Fits has, for each of them, which methods hold 60 frames a second at any count.
	Fits []Fit
	// Bridge says how much of the Go loop's time is the crossing into JavaScript.
	Bridge lab.Note
}

func verdictOn(result *timing.Result) Verdict {
	verdict := Verdict{Bridge: bridgeIn(result.Bridge)}
	warn := func(applies bool, code string) {
		if applies {
			verdict.Warnings = append(verdict.Warnings, lab.Note{Code: code})
		}
	}
	warn(result.Device.Software, "software")
	warn(result.Outcome == "lost", "lost")
	warn(result.Noise == nil || *result.Noise > clearly-1, "noisy")
	for _, mesh := range result.Meshes {
		verdict.Fits = append(verdict.Fits, fitOf(mesh))
		verdict.Meshes = append(verdict.Meshes, paragraphsOn(mesh, result.Meshes))
	}
	return verdict
}

// paragraphsOn says what limits the device on one mesh, and where instancing
// does not help.
func paragraphsOn(mesh timing.MeshResult, all []timing.MeshResult) [][]lab.Note {
	findings := mesh.Findings
	if findings == nil {
		return [][]lab.Note{{{Code: "noFindings"}}}
	}
	limits := []lab.Note{{Code: "bottleneck." + findings.Bottleneck, Args: lab.Args{"triangles": mesh.Triangles}}}
	if findings.FillShare != nil {
		limits[0].Args["percent"] = percent(*findings.FillShare)
	}
	switch findings.LoopBottleneck {
	case "submission":
		limits = append(limits, lab.Note{Code: "loop.submission"})
	case "unknown":
	default:
		limits = append(limits, lab.Note{Code: "loop.same"})
	}
	gains := append(gainIn(findings), mergedWin(append([]timing.MeshResult{mesh}, all...))...)
	if len(gains) == 0 {
		return [][]lab.Note{limits}
	}
	return [][]lab.Note{limits, gains}
}

func gainIn(findings *timing.Findings) []lab.Note {
	switch ratio := findings.ControlRatio; {
	case ratio == nil:
		return nil
	case *ratio <= 1/clearly:
		return []lab.Note{{Code: "gain.slower", Args: lab.Args{"ratio": timing.Rounded(1 / *ratio, 2)}}}
	case *ratio < clearly:
		return []lab.Note{{Code: "gain.level"}}
	}
	notes := []lab.Note{{Code: "gain.faster", Args: lab.Args{"ratio": *findings.ControlRatio}}}
	if count := findings.NegligibleUpTo; count != nil {
		notes = append(notes, lab.Note{Code: "negligible", Args: lab.Args{"count": *count}})
	}
	return notes
}

// mergedWin names the first of the meshes on which merging clearly beats
// instancing.
func mergedWin(meshes []timing.MeshResult) []lab.Note {
	for _, mesh := range meshes {
		if found := mesh.Findings; found != nil && found.MergedRatio != nil && *found.MergedRatio <= 1/clearly {
			args := lab.Args{"triangles": mesh.Triangles, "ratio": timing.Rounded(1 / *found.MergedRatio, 2)}
			return []lab.Note{{Code: "mergedWins", Args: args}}
		}
	}
	return nil
}

func bridgeIn(bridge *timing.Bridge) lab.Note {
	if bridge == nil {
		return lab.Note{Code: "bridge.unknown"}
	}
	args := lab.Args{"go": bridge.GoUs, "javascript": bridge.JavascriptUs, "percent": percent(bridge.Share)}
	if bridge.Share < (clearly-1)/clearly {
		return lab.Note{Code: "bridge.level", Args: args}
	}
	return lab.Note{Code: "bridge", Args: args}
}

func percent(share float64) float64 { return math.Round(100 * share) }
