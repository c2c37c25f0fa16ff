package inspect

import (
	"slices"

	"instancinglab/webgl"
)

const (
	// A group of up to longestGroup calls is folded once it has come leastRepeats
	// times in a row.
	longestGroup = 32
	leastRepeats = 3
	// mostEntries bounds a log whose calls will not fold.
	mostEntries = 2000
)

// entry is a recorded call. An array's length in bytes is in its Arg's Number.
type entry struct {
	webgl.Call
	phase Phase
	// leading is the start of an array of floats.
	leading [16]float32
	// The first entry of a folded group has its length and its repeats.
	length, times int
}

// set copies a call into the entry's own memory.
func (e *entry) set(call *webgl.Call, phase Phase) {
	*e = entry{Call: webgl.Call{Name: call.Name, Args: append(e.Args[:0], call.Args...), Result: call.Result}, phase: phase}
	for index := range e.Args {
		if arg := &e.Args[index]; arg.Data != nil {
			copy(webgl.Bytes(e.leading[:]), arg.Data)
			arg.Number, arg.Data = float64(len(arg.Data)), nil
		}
	}
}

// repeats reports whether two calls differ in their numbers at most. A location
// counts as a name, so that a mat4's four columns are all listed.
func (e *entry) repeats(other *entry) bool {
	if e.Name != other.Name || e.phase != other.phase || e.Result != other.Result {
		return false
	}
	for index := range e.Args {
		arg, earlier := &e.Args[index], &other.Args[index]
		named := arg.Kind == webgl.ArgEnum || index == 0 && takesLocation(e.Name)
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
	for length := 1; length <= longestGroup && leastRepeats*length <= last+1-l.loose; length++ {
		if start := last + 1 - leastRepeats*length; l.periodic(start, length) {
			l.open, l.loose, l.folding = start, start+length, true
			l.entries = l.entries[:l.loose]
			l.entries[start].length, l.entries[start].times = length, leastRepeats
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

// Listing is a log, spelled out.
type Listing struct {
	Groups []Group
	// Total counts every call, of which the last Omitted are in no group.
	Total, Omitted int
}

func (l *log) list(s *speller) Listing {
	listing := Listing{Total: l.omitted, Omitted: l.omitted}
	for rest := l.entries; len(rest) > 0; {
		length := max(rest[0].length, 1)
		group := Group{Times: max(rest[0].times, 1), Backdrop: rest[0].phase == Backdrop}
		for index := range length {
			group.Lines = append(group.Lines, s.line(&rest[index]))
		}
		listing.Groups = append(listing.Groups, group)
		listing.Total += length * group.Times
		rest = rest[length:]
	}
	return listing
}

// Calls are those that built the scene, and those of the last frame.
type Calls struct {
	SetUp, Frame Listing
	// Declarations are those of every name in them.
	Declarations []string
}

// Calls spells out what has been recorded.
func (i *Inspector) Calls(spelling Spelling) Calls {
	s := newSpeller(spelling)
	setUp, frame := i.setUp.list(s), i.lastFrame.list(s)
	return Calls{setUp, frame, s.declarations}
}

// In spells a draw's Call and Uniform. A nil draw stays nil.
func (d *Draw) In(spelling Spelling) *Draw {
	if d != nil {
		s := newSpeller(spelling)
		s.program = &webgl.Object{Label: d.Program}
		d.Call = s.line(&d.call)
		if d.uniform.Name != "" {
			d.Uniform = s.line(&d.uniform)
		}
	}
	return d
}
