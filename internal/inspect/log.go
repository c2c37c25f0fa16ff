package inspect

import (
	"slices"

	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

const (
	// A group of up to longestGroup calls is folded once it has come listing.LeastRepeats
	// times in a row.
	longestGroup = 32
	// mostEntries bounds a log whose calls will not fold.
	mostEntries = 2000
)

// entry is a recorded call.
type entry struct {
	listing.Call
	phase Phase
	// The first entry of a folded group has its length and its repeats.
	length, times int
}

func (e *entry) set(call *webgl.Call, phase Phase) {
	e.Set(call)
	e.phase, e.length, e.times = phase, 0, 0
}

// repeats reports whether two calls differ in their numbers at most. A location
// counts as a name, so that a mat4's four columns are all listed.
func (e *entry) repeats(other *entry) bool {
	if e.Name != other.Name || e.phase != other.phase || e.Result != other.Result {
		return false
	}
	for index := range e.Args {
		arg, earlier := &e.Args[index], &other.Args[index]
		named := arg.Kind == webgl.ArgEnum || index == 0 && glstate.TakesLocation(e.Name)
		if arg.Object != earlier.Object || arg.Text != earlier.Text || named && arg.Number != earlier.Number {
			return false
		}
	}
	return true
}

// log holds calls, and folds repeats as they come: a loop over a million rocks
// takes two entries.
type log struct {
	entries []entry
	// open is the first entry of a fold that may still grow, if folding is set.
	// The entries from loose on belong to no fold.
	open, loose int
	folding     bool
	omitted     int
}

// clear keeps the entries' memory.
func (l *log) clear() { *l = log{entries: l.entries[:0]} }

func (l *log) add(call *webgl.Call, phase Phase) {
	last := len(l.entries)
	if last >= mostEntries {
		l.omitted++
		return
	}
	l.entries = slices.Grow(l.entries, 1)[:last+1]
	l.entries[last].set(call, phase)

	if l.folding {
		group, matched := &l.entries[l.open], last-l.loose
		l.folding = l.entries[last].repeats(&l.entries[l.open+matched])
		if l.folding && matched+1 == group.length {
			group.times++
			l.entries = l.entries[:l.loose]
		}
		return
	}
	for length := 1; length <= longestGroup && listing.LeastRepeats*length <= last+1-l.loose; length++ {
		if start := last + 1 - listing.LeastRepeats*length; l.periodic(start, length) {
			l.open, l.loose, l.folding = start, start+length, true
			l.entries = l.entries[:l.loose]
			l.entries[start].length, l.entries[start].times = length, listing.LeastRepeats
			return
		}
	}
}

// periodic reports whether the entries from start on repeat every length.
func (l *log) periodic(start, length int) bool {
	for index := len(l.entries) - 1; index >= start+length; index-- {
		if !l.entries[index].repeats(&l.entries[index-length]) {
			return false
		}
	}
	return true
}

// Group is calls that were made Times in a row. The arguments shown are the
// first time's.
type Group struct {
	Lines    []string
	Times    int
	Backdrop bool
}

// Listing is a log, written out as code.
type Listing struct {
	Groups []Group
	// Total counts every call, of which the last Omitted are in no group.
	Total, Omitted int
}

func (l *log) list(writer *listing.Writer) Listing {
	listed := Listing{Total: l.omitted, Omitted: l.omitted}
	for rest := l.entries; len(rest) > 0; {
		length := max(rest[0].length, 1)
		group := Group{Times: max(rest[0].times, 1), Backdrop: rest[0].phase == Backdrop}
		for index := range length {
			group.Lines = append(group.Lines, writer.Line(&rest[index].Call))
		}
		listed.Groups = append(listed.Groups, group)
		listed.Total += length * group.Times
		rest = rest[length:]
	}
	return listed
}

// Calls are those that built the scene, and those of the last frame.
type Calls struct {
	SetUp, Frame Listing
	// Declarations are those of every name in them.
	Declarations []string
}

// Calls writes out what has been recorded.
func (i *Inspector) Calls(language listing.Language) Calls {
	writer := listing.NewWriter(language)
	setUp, frame := i.setUp.list(writer), i.lastFrame.list(writer)
	return Calls{setUp, frame, writer.Declarations}
}

// In writes a draw's Call and Uniform in a language. A nil draw stays nil.
func (d *Draw) In(language listing.Language) *Draw {
	if d != nil {
		writer := listing.NewWriter(language)
		writer.UseProgram(d.Program)
		d.Call = writer.Line(&d.call)
		if d.uniform.Name != "" {
			d.Uniform = writer.Line(&d.uniform)
		}
	}
	return d
}
