package diagnose

import (
	"cmp"
	"slices"
	"strconv"

	"instancinglab/internal/glstate"
)

// Level is how sure a finding is.
type Level string

// A Doubt is something that a right program may do too.
const (
	Fault  Level = "fault"
	Advice Level = "advice"
	Doubt  Level = "doubt"
)

// causes are the public names of the codes, with those that lead to others first.
var causes = []struct {
	name  string
	codes []string
}{
	{"gl-error", []string{"compile", "link", "noVertexArray", "noIndexBuffer", "noProgramInUse"}},
	{"layout", []string{"sharedLocation"}},
	{"no-array", []string{"disabled", "unpointed"}},
	{"wrong-buffer", []string{"meshBound", "otherBuffer"}},
	{"type", []string{"type", "notIntegerPointer", "integerPointer", "holdsIntegers", "holdsBytes", "indexType"}},
	{"layout", []string{"size", "wideSize", "stride", "offset"}},
	{"per-instance", []string{"perInstance"}},
	{"per-vertex", []string{"perVertex"}},
	{"short-buffer", []string{"emptyBuffer", "shortBuffer", "shortMesh", "shortIndices", "indexOffset", "swappedCounts"}},
	{"uniform", []string{"zeroUniform", "zeroElements"}},
	{"bad-values", []string{"zeroMatrices", "notFinite", "uniformNotFinite", "positionsNotFinite"}},
	{"transposed", []string{"sentByRows", "readByRows"}},
	{"same-place", []string{"noInstanceData", "unusedData", "longDivisor", "sameData", "samePlace"}},
	{"gl-error", []string{"drawRefused"}},
	{"unseen", []string{"unseen"}},
	{"gl-error", []string{"callRefused", "unknownRefused"}},
	{"could-instance", []string{"couldInstance"}},
	{"needless-upload", []string{"needlessUpload"}},
}

// Found is a finding in a frame.
type Found struct {
	*Finding
	Level Level
	// Draw is nil for one that is about no draw. Number is which draw of the frame it was.
	Draw   *Draw
	Number int
	At     string
	// Wanted has what some locations should be.
	Wanted map[int]glstate.Pointer
	// Follows is the fault that this is a consequence of, or nil.
	Follows *Found
	// Draws is how many have it.
	Draws int
}

func (f *Found) rank() int {
	for rank, cause := range causes {
		if slices.Contains(cause.codes, f.Code) {
			return rank
		}
	}
	return len(causes)
}

// Cause is the name of a fault's or an advice's kind, or "".
func (f *Found) Cause() string {
	if f.Level == Doubt {
		return ""
	}
	return causes[f.rank()].name
}

// Outcome is what came of examining one Draw.
type Outcome struct {
	HasFault, HasDoubt bool
	// Skipped says why nothing was examined, and Partly why something was not. Both are "" otherwise.
	Skipped, Partly string
}

// Report is all that was found in a frame.
type Report struct {
	// Found has each fault followed by its consequences, the likeliest root cause first. Advice and doubts come last.
	Found    []*Found
	Outcomes map[*Draw]*Outcome
}

// mostFound keeps a report readable. The outcomes still tell of the rest.
const mostFound = 40

type examiner struct {
	Report
	frame *Frame
	// known has the findings so far, so that the same one in many draws is told once.
	known map[string]*Found
	// work is how many more numbers may be read from buffers. Many draws can share one large buffer.
	work int
	// isRead has the labels of the buffers that some draw reads.
	isRead map[string]bool
	spares []*glstate.Buffer
}

// Examine takes time in proportion to the frame's bytes.
func Examine(frame *Frame, bytes int) Report {
	e := &examiner{frame: frame, known: map[string]*Found{}, work: 20_000_000 + bytes}
	e.Outcomes = map[*Draw]*Outcome{}
	e.findSpares()
	build := e.checkBuilds()
	for _, draw := range frame.Draws {
		e.Outcomes[draw] = &Outcome{}
		e.addOfDraw(draw, e.examineDraw(draw), build)
	}
	e.checkErrors(build)
	e.checkSight()
	e.adviseInstancing()
	e.adviseOnUploads()
	e.sort()
	return e.Report
}

// spend reports whether so many numbers may still be read.
func (e *examiner) spend(numbers int) bool {
	if numbers > e.work {
		return false
	}
	e.work -= numbers
	return true
}

// addOfDraw takes a draw's findings. What is wrong with its values and positions follows from a wrong set-up.
func (e *examiner) addOfDraw(draw *Draw, found []*Found, build *Found) {
	slices.SortStableFunc(found, func(a, b *Found) int { return a.rank() - b.rank() })
	var root *Found
	for _, each := range found {
		if each.Level == Doubt && (root != nil || build != nil) {
			continue
		}
		isIndependent := each.Wanted != nil && root != nil && root.Wanted != nil
		if each.Level == Fault && !isIndependent {
			each.Follows = root
		}
		if each.Code == "drawRefused" && root == nil {
			each.Follows = build
		}
		each.Draw = draw
		if added := e.add(each); each.Level == Fault && root == nil {
			root = cmp.Or(added.Follows, added)
		}
	}
}

// add gives the earlier finding if this is the same.
func (e *examiner) add(found *Found) *Found {
	found.Draws = max(found.Draws, 1)
	if draw := found.Draw; draw != nil {
		outcome := e.Outcomes[draw]
		outcome.HasFault, outcome.HasDoubt = outcome.HasFault || found.Level == Fault, outcome.HasDoubt || found.Level == Doubt
		found.Number, found.At = max(found.Number, draw.Repeats[0].Number), cmp.Or(found.At, draw.At)
	}
	name, _ := found.Args["input"].(string)
	first, _ := found.Args["first"].(int)
	key := string(found.Level) + found.Code + " " + name + " " + strconv.Itoa(first) + " " + found.At
	if earlier := e.known[key]; earlier != nil {
		earlier.Draws += found.Draws
		return earlier
	}
	e.known[key], e.Found = found, append(e.Found, found)
	return found
}

// firstRoot is the fault that the report will begin with, or nil.
func (e *examiner) firstRoot() (first *Found) {
	for _, each := range e.Found {
		if each.Level == Fault && each.Follows == nil && (first == nil || each.rank() < first.rank()) {
			first = each
		}
	}
	return first
}

func (e *examiner) sort() {
	following := map[*Found][]*Found{}
	for _, each := range e.Found {
		for each.Follows != nil && each.Follows.Follows != nil {
			each.Follows = each.Follows.Follows
		}
		following[each.Follows] = append(following[each.Follows], each)
	}
	// A cause is as urgent as the most urgent thing that it leads to.
	rankOf := map[*Found]int{}
	for _, root := range following[nil] {
		rankOf[root] = root.rank()
		for _, each := range following[root] {
			rankOf[root] = min(rankOf[root], each.rank())
		}
		if root.Level == Doubt {
			rankOf[root] = len(causes)
		}
	}
	slices.SortStableFunc(following[nil], func(a, b *Found) int { return rankOf[a] - rankOf[b] })
	e.Found = nil
	for _, root := range following[nil][:min(len(following[nil]), mostFound)] {
		e.Found = append(append(e.Found, root), following[root][:min(len(following[root]), mostFound/4)]...)
	}
}
