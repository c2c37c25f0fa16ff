package mistakes

import (
	"slices"
	"strings"

	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
)

// verdict is what the page shows under the picture.
type verdict struct {
	Mistake string
	// Guessing is set while the mistake's name is kept from the reader.
	Guessing bool
	// Lines are where the two halves' calls differ, with the calls round them.
	Lines []line
	// SameCalls says that only the data differs. Lines then have the code that computes it.
	SameCalls bool
	// SetUpError and DrawError are what getError gave, or "" for no error.
	SetUpError, DrawError string
}

type line struct {
	Text string
	// Kind says which half made the call.
	Kind string `ts:"'wrong' | 'mended' | 'both' | 'gap'"`
}

// compare fills in the lines.
func (v *verdict) compare(mistaken, correct *cubeRing, language listing.Language) {
	lines := slices.Concat(
		difference(mistaken.generateCode(&mistaken.setUpCalls, language), correct.generateCode(&correct.setUpCalls, language)),
		[]line{{Kind: "gap"}},
		difference(mistaken.generateCode(&mistaken.frameCalls, language), correct.generateCode(&correct.frameCalls, language)),
	)
	v.Lines = nearChanges(lines)
	if v.SameCalls = len(v.Lines) == 0 && mistaken.matrices != correct.matrices; v.SameCalls {
		v.Lines = arithmetic[mistaken.mistake][language]
	}
}

// generateCode gives both halves' objects the same names, so that only a mistake makes their lines differ.
func (r *cubeRing) generateCode(calls *listing.Transcript, language listing.Language) []string {
	lines := calls.Lines(language)
	for index := range lines {
		lines[index] = strings.ReplaceAll(lines[index], r.array.Label, "ring")
		lines[index] = strings.ReplaceAll(lines[index], "instanceVBOData", "modelMatrices")
	}
	return lines
}

// listings are all of this half's calls.
func (r *cubeRing) listings(language listing.Language) []lab.Excerpt {
	return []lab.Excerpt{
		lab.Generated("mistake.setUpCalls", r.generateCode(&r.setUpCalls, language)),
		lab.Generated("mistake.frameCalls", r.generateCode(&r.frameCalls, language)),
	}
}

// difference merges two listings, and shares as many lines as their order allows.
func difference(wrong, mended []string) (lines []line) {
	// shared[w][m] counts the lines that can be shared from wrong[w] and mended[m] on.
	shared := make([][]int, len(wrong)+1)
	for w := len(wrong); w >= 0; w-- {
		shared[w] = make([]int, len(mended)+1)
		for m := len(mended) - 1; m >= 0 && w < len(wrong); m-- {
			shared[w][m] = max(shared[w+1][m], shared[w][m+1])
			if wrong[w] == mended[m] {
				shared[w][m] = shared[w+1][m+1] + 1
			}
		}
	}
	for w, m := 0, 0; w < len(wrong) || m < len(mended); {
		switch {
		case w < len(wrong) && m < len(mended) && wrong[w] == mended[m]:
			lines, w, m = append(lines, line{wrong[w], "both"}), w+1, m+1
		case m == len(mended) || w < len(wrong) && shared[w+1][m] >= shared[w][m+1]:
			lines, w = append(lines, line{wrong[w], "wrong"}), w+1
		default:
			lines, m = append(lines, line{mended[m], "mended"}), m+1
		}
	}
	return lines
}

// nearChanges keeps each statement that changes, a loop being one statement. A
// lone call says little, so the statement after it stays too, or for an upload
// that was left out, the one before.
func nearChanges(lines []line) (kept []line) {
	var statements [][]line
	for _, l := range lines {
		if last := len(statements) - 1; strings.HasPrefix(l.Text, " ") || l.Text == "}" {
			statements[last] = append(statements[last], l)
		} else {
			statements = append(statements, []line{l})
		}
	}
	changes := func(index int) bool {
		return index >= 0 && index < len(statements) &&
			slices.ContainsFunc(statements[index], func(l line) bool { return l.Kind == "wrong" || l.Kind == "mended" })
	}
	previous := -1
	for index, statement := range statements {
		leads := changes(index+1) && statements[index+1][0].Kind == "mended" && len(statements[index+1]) == 1
		follows := changes(index-1) && len(statements[index-1]) == 1
		if statement[0].Kind == "gap" || !changes(index) && !leads && !follows {
			continue
		}
		if previous >= 0 && previous != index-1 {
			kept = append(kept, line{Kind: "gap"})
		}
		kept, previous = append(kept, statement...), index
	}
	return kept
}
