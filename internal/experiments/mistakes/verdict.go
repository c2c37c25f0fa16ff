package mistakes

import (
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
)

// verdict is what the page shows under the picture.
type verdict struct {
	Mistake string
	// Guessing is set while the mistake's name is kept from the reader.
	Guessing bool
	// Lines are where the two halves' calls differ, with the calls round them.
	Lines []line
	// SameCalls says that only the data differs. Lines then have the matrix of cube number Cube.
	SameCalls bool
	Cube      int
	// SetUpError and DrawError are what getError gave, or "" for no error.
	SetUpError, DrawError string
}

type line struct {
	Text string
	// Kind says which half made the call.
	Kind string `ts:"'wrong' | 'mended' | 'both' | 'gap'"`
}

// quotedCube is turned far enough for a wrong rotation to show in its numbers.
const quotedCube = 6

// compare fills in the lines.
func (v *verdict) compare(mistaken, correct *cubeRing, spelling inspect.Spelling) {
	lines := slices.Concat(
		difference(mistaken.spell(&mistaken.setUpCalls, spelling), correct.spell(&correct.setUpCalls, spelling)),
		[]line{{Kind: "gap"}},
		difference(mistaken.spell(&mistaken.frameCalls, spelling), correct.spell(&correct.frameCalls, spelling)),
	)
	v.Lines, v.Cube = nearChanges(lines), quotedCube
	if v.SameCalls = len(v.Lines) == 0 && mistaken.matrices != correct.matrices; v.SameCalls {
		upload := slices.IndexFunc(lines, func(l line) bool { return strings.Contains(l.Text, "SubData") })
		v.Lines = slices.Concat(lines[upload:upload+1], mistaken.quote("wrong"), correct.quote("mended"))
	}
}

// spell gives both halves' objects the same names, so that only a mistake makes their lines differ.
func (r *cubeRing) spell(calls *inspect.Transcript, spelling inspect.Spelling) []string {
	lines := calls.Lines(spelling)
	for index := range lines {
		lines[index] = strings.ReplaceAll(lines[index], r.array.Label, "ring")
	}
	return lines
}

// listings are all of this half's calls.
func (r *cubeRing) listings(spelling inspect.Spelling) []lab.Excerpt {
	return []lab.Excerpt{
		{Caption: "mistake.setUpCalls", Code: strings.Join(r.spell(&r.setUpCalls, spelling), "\n")},
		{Caption: "mistake.frameCalls", Code: strings.Join(r.spell(&r.frameCalls, spelling), "\n")},
	}
}

// quote writes that cube's matrix as it was uploaded, four floats to a line.
func (r *cubeRing) quote(kind string) (lines []line) {
	for column := range slices.Chunk(r.matrices[quotedCube][:], 4) {
		text := "//"
		for _, value := range column {
			number := strings.Replace(strconv.FormatFloat(float64(value), 'f', 2, 32), "-0.00", "0.00", 1)
			text += strings.Repeat(" ", max(7-len(number), 1)) + number
		}
		lines = append(lines, line{text, kind})
	}
	return lines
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
