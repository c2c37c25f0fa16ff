package inspect

import (
	"slices"
	"strconv"

	"instancinglab/webgl"
)

// Transcript is a few calls that an experiment made, kept to be shown as code.
type Transcript struct{ entries []entry }

// Record adds the calls that do makes.
func (t *Transcript) Record(gl *webgl.Context, do func()) {
	hooks, paused := gl.Hooks, false
	defer func() { gl.Hooks = hooks }()
	gl.Hooks.Watch = func(call *webgl.Call) {
		if hooks.Watch != nil {
			hooks.Watch(call)
		}
		if !paused {
			t.entries = append(t.entries, entry{})
			t.entries[len(t.entries)-1].set(call, Subject)
		}
	}
	if hooks.Around != nil {
		// What an inspector adds round a draw is not the experiment's.
		gl.Hooks.Around = func(draw *webgl.Call, sent bool) {
			paused = true
			hooks.Around(draw, sent)
			paused = false
		}
	}
	do()
}

// Lines spells the calls. Those that repeat with evenly stepping numbers, as a
// mat4's columns do, are written as the loop that would make them.
func (t *Transcript) Lines(spelling Spelling) (lines []string) {
	s := newSpeller(spelling)
	s.namesArrays = true
	for rest := t.entries; len(rest) > 0; {
		length, rounds := loopAt(rest)
		if rounds == 1 {
			lines = append(lines, s.line(&rest[0]))
		} else {
			limit := strconv.Itoa(rounds)
			lines = append(lines, s.pick("for (size_t i = 0; i < "+limit+"; i++) {", "for (let i = 0; i < "+limit+"; i++) {", "for i := range "+limit+" {"))
			for index := range length {
				lines = append(lines, "  "+s.line(withFormulas(rest[index], &rest[length+index])))
			}
			lines = append(lines, "}")
		}
		rest = rest[length*rounds:]
	}
	return lines
}

// loopAt finds the shortest group at the start that comes leastRepeats times or
// more, or else gives one round of one call.
func loopAt(entries []entry) (length, rounds int) {
	for length = 1; leastRepeats*length <= len(entries); length++ {
		end := length
		for end < len(entries) && entries[end].continues(&entries[end%length], &entries[end%length+length], end/length) {
			end++
		}
		if end/length >= leastRepeats {
			return length, end / length
		}
	}
	return 1, 1
}

// continues reports whether a call is what a loop would make in a round, given its first two.
func (e *entry) continues(first, second *entry, round int) bool {
	if _, carries := e.dataBytes(); carries || e.Name != first.Name || e.Name != second.Name || e.Result != first.Result {
		return false
	}
	for index, arg := range e.Args {
		expected := first.Args[index]
		if arg.Kind == webgl.ArgNumber {
			expected.Number += float64(round) * (second.Args[index].Number - expected.Number)
		}
		if arg.Number != expected.Number || arg.Object != expected.Object || arg.Text != expected.Text {
			return false
		}
	}
	return true
}

// withFormulas writes the numbers that change between two rounds in terms of i.
func withFormulas(first entry, second *entry) *entry {
	first.Args = slices.Clone(first.Args)
	for index := range first.Args {
		arg := &first.Args[index]
		step := second.Args[index].Number - arg.Number
		if step == 0 {
			continue
		}
		arg.Text = "i"
		if step != 1 {
			arg.Text = spellNumber(step) + " * i"
		}
		if arg.Number != 0 {
			arg.Text = spellNumber(arg.Number) + " + " + arg.Text
		}
	}
	return &first
}
