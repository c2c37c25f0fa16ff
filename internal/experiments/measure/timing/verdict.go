package timing

import (
	"math"
	"slices"

	"instancinglab/internal/lab"
)

const (
	// clearly is the least factor between two figures that a short run can tell from
	// its own noise.
	clearly = 1.25
	// LongestSeconds is the longest run that can be asked for.
	LongestSeconds = 120
)

// Verdict is what a result means, as sentences: the texts "measure.<Code>". Each
// rests on the figures of the result's tables alone, and quotes those it compares.
type Verdict struct {
	// Warnings are what the reader should know before trusting the figures.
	Warnings []lab.Note
	// Meshes has, for each of the result's, paragraphs of sentences.
	Meshes [][][]lab.Note
	// Fits has, for each of them, which methods hold 60 frames a second at any count.
	Fits [][]Fit
	// Bridge says how much of the Go loop's time is the crossing into JavaScript.
	Bridge lab.Note
}

// VerdictOn puts a result into words.
func VerdictOn(result *Result) Verdict {
	verdict := Verdict{Bridge: bridgeIn(result.Bridge)}
	warn := func(applies bool, code string) {
		if applies {
			verdict.Warnings = append(verdict.Warnings, lab.Note{Code: code})
		}
	}
	warn(result.Device.Software, "software")
	warn(result.Outcome == "lost", "lost")
	warn(result.Noise == nil || *result.Noise > clearly-1, "noisy")
	for index := range result.Meshes {
		mesh := &result.Meshes[index]
		paragraphs := [][]lab.Note{limitsOf(mesh, result.Settings.Seconds)}
		if gains := append(gainOn(mesh), mergedWinOn(mesh)...); len(gains) > 0 {
			paragraphs = append(paragraphs, gains)
		}
		verdict.Meshes, verdict.Fits = append(verdict.Meshes, paragraphs), append(verdict.Fits, fitsOf(mesh))
	}
	return verdict
}

// limitsOf says what limits the device on one mesh.
func limitsOf(mesh *MeshResult, seconds int) []lab.Note {
	findings := mesh.Findings
	limits := []lab.Note{{Code: "noFindings"}}
	if findings == nil || findings.Bottleneck == "unknown" {
		if seconds < LongestSeconds {
			limits = append(limits, lab.Note{Code: "noFindings.longer"})
		}
		if mesh.Triangles > heavyTriangles {
			limits = append(limits, lab.Note{Code: "noFindings.lighter"})
		}
	} else {
		kind := findings.Bottleneck
		if kind == "vertices" && isClearSaving(*findings.FillShare) {
			kind = "mixed"
		}
		args := lab.Args{"triangles": mesh.Triangles, "count": mesh.Shrunk.Count, "percent": percent(*findings.FillShare)}
		limits[0] = lab.Note{Code: "bottleneck." + kind, Args: args}
	}
	switch {
	case findings == nil || findings.LoopBottleneck == "unknown":
	case findings.LoopBottleneck == "submission":
		limits = append(limits, lab.Note{Code: "loop.submission"})
	default:
		limits = append(limits, lab.Note{Code: "loop.same"})
	}
	return limits
}

// gainOn compares instancing with the control, by the copies that each holds.
func gainOn(mesh *MeshResult) []lab.Note {
	instanced, looped, known := mesh.heldAgainst(Control)
	if !known {
		return nil
	}
	switch {
	case isClearlyMore(looped, instanced):
		return []lab.Note{comparison("gain.slower", looped, instanced)}
	case !isClearlyMore(instanced, looped):
		return []lab.Note{{Code: "gain.level", Args: lab.Args{"instanced": instanced, "looped": looped}}}
	}
	notes := []lab.Note{comparison("gain.faster", instanced, looped)}
	if found := mesh.Findings; found != nil && found.NegligibleUpTo != nil && *found.NegligibleUpTo < looped {
		notes = append(notes, lab.Note{Code: "negligible", Args: lab.Args{"count": *found.NegligibleUpTo}})
	}
	return notes
}

// mergedWinOn says so if merging clearly beats instancing.
func mergedWinOn(mesh *MeshResult) []lab.Note {
	instanced, merged, known := mesh.heldAgainst(Merged)
	if known && isClearlyMore(merged, instanced) {
		return []lab.Note{comparison("mergedWins", merged, instanced)}
	}
	// Where memory stops it first, its count says nothing of its speed, so two frames of one count are compared.
	series := mesh.seriesOf(Merged)
	if series.Holds.Basis != "capped" {
		return nil
	}
	others := mesh.tellingPoints(Instanced)
	for _, point := range slices.Backward(mesh.tellingPoints(Merged)) {
		if same := pointAt(others, point.Count); same != nil {
			ms, instancedMs := point.FrameMs.Median, same.FrameMs.Median
			if instancedMs < clearly*ms {
				return nil
			}
			args := lab.Args{"count": point.Count, "ms": ms, "instancedMs": instancedMs, "most": *series.Holds.Count}
			return []lab.Note{{Code: "mergedCapped", Args: args}}
		}
	}
	return nil
}

func comparison(code string, more, fewer int) lab.Note {
	// A half goes up, so that the least clear factor does not read as 1.2.
	ratio := Rounded(float64(more)/float64(fewer)*(1+1e-9), 2)
	return lab.Note{Code: code, Args: lab.Args{"more": more, "fewer": fewer, "ratio": ratio}}
}

func bridgeIn(bridge *Bridge) lab.Note {
	if bridge == nil {
		return lab.Note{Code: "bridge.unknown"}
	}
	args := lab.Args{"triangles": bridge.Triangles, "count": bridge.Count, "go": bridge.GoUs, "javascript": bridge.JavascriptUs}
	// From the rounded times, which are those that the reader can check it against.
	share := 1 - bridge.JavascriptUs/bridge.GoUs
	if !isClearSaving(share) {
		return lab.Note{Code: "bridge.level", Args: args}
	}
	args["percent"] = percent(share)
	return lab.Note{Code: "bridge", Args: args}
}

func isClearlyMore(more, fewer int) bool { return float64(more) >= clearly*float64(fewer) }

func isClearSaving(share float64) bool { return percent(share) >= percent(1-1/clearly) }

func percent(share float64) float64 { return math.Round(100 * share) }
