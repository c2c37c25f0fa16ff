package model

import (
	"iter"
	"strconv"
)

// workPerSlice is about 10 ms of WebAssembly, in units of one corner visited by
// the cheapest pass. Counting work keeps the slices the same on every machine.
const workPerSlice = 150_000

// The progress at which the work of a Reader ends, and that of the builder.
const (
	ReadEnd  = 0.65
	buildEnd = 0.92
)

// Job is an import as its Reader sees it. A method that needs the page waits
// for it, so a Reader is written straight through.
type Job struct {
	Options
	// Files are all that have arrived.
	Files []File

	index    fileIndex
	warnings []Problem
	yield    func(Request) bool
	answer   Delivery

	work         int
	start, end   float64 // the progress that the phase in hand spans
	done, length int
}

func (j *Job) ask(request Request) Delivery {
	request.Progress = j.start + (j.end-j.start)*min(float64(j.done)/float64(max(j.length, 1)), 1)
	j.work = 0
	if !j.yield(request) {
		panic(abandoned{})
	}
	answer := j.answer
	j.answer = Delivery{}
	return answer
}

// Phase says that the next length units done take the progress up to end.
func (j *Job) Phase(end float64, length int) {
	j.start, j.end, j.done, j.length = j.end, end, 0, length
}

// Advance counts units done and the work that they took, and lets the page draw
// when it is time.
func (j *Job) Advance(done, work int) {
	j.done += done
	if j.work += work; j.work >= workPerSlice {
		j.pause()
	}
}

func (j *Job) pause() { j.ask(Request{Need: NeedTime}) }

// Refuse ends the import. It does not return.
func (j *Job) Refuse(at Place, code, detail string) { panic(at.Problem(code, detail)) }

// Check ends the import if there is a problem.
func (j *Job) Check(problem *Problem) {
	if problem != nil {
		panic(problem)
	}
}

// Warn notes something that the model is drawn in spite of.
func (j *Job) Warn(at Place, code, detail string) {
	j.warnings = append(j.warnings, *at.Problem(code, detail))
}

// PlaceOf names a file in a problem.
func (j *Job) PlaceOf(file int) Place { return Place{File: baseName(j.Files[file].Name)} }

// Whole is all of a file. One that is over the limit is refused here, so that a
// large file which the model does not use is left alone.
func (j *Job) Whole(file int) Span {
	if j.Files[file].Size > MaxBytes {
		j.Refuse(j.PlaceOf(file), TooLarge, strconv.Itoa(MaxBytes>>20))
	}
	return Span{file, 0, j.Files[file].Size}
}

// Budget holds several files, or parts of them, to the limit of one.
type Budget struct{ spent int }

// Spend refuses the span that passes the limit.
func (b *Budget) Spend(job *Job, span Span) {
	if b.spent += span.Length; b.spent > MaxBytes {
		job.Refuse(job.PlaceOf(span.File), TooLargeTogether, strconv.Itoa(MaxBytes>>20))
	}
}

// Bytes reads a span.
func (j *Job) Bytes(span Span) []byte { return j.ask(Request{Need: NeedBytes, Span: span}).Bytes }

// Text gives a file's decoded text in pieces, each a slice's worth of parsing.
// A piece counts as its length done.
func (j *Job) Text(file int) iter.Seq[string] {
	request := Request{Need: NeedText, Span: j.Whole(file)}
	return func(yield func(string) bool) {
		for {
			text := j.ask(request).Text
			if j.done += len(text); text == "" || !yield(text) {
				return
			}
		}
	}
}

// JSON has the page parse a span. Each data URI in it becomes one of the Files,
// and is replaced by that file's name, which begins with "data:".
func (j *Job) JSON(span Span) JSON {
	answer := j.ask(Request{Need: NeedJSON, Span: span})
	if answer.Document == nil {
		j.Refuse(j.PlaceOf(span.File), BadJSON, answer.Text)
	}
	j.addFiles(answer.Files)
	return answer.Document
}
