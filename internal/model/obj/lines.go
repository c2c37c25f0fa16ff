package obj

import (
	"strconv"
	"strings"
	"unsafe"

	"instancinglab/internal/model"
)

// maxLineBytes caps one statement, which is held whole while it is read.
const maxLineBytes = 4 << 20

// readLines passes each statement of a file to a reader.
func readLines(job *model.Job, file int, lines *lineReader) *model.Problem {
	lines.file = job.PlaceOf(file).File
	for text := range job.Text(file) {
		if problem := lines.feed(text); problem != nil {
			return problem
		}
	}
	return lines.end()
}

// lineReader turns pieces of text into statements: it finds LF, CRLF and lone
// CR, joins lines that end in a backslash, and skips blanks and comments.
type lineReader struct {
	file string
	// statement must copy whatever it keeps of its text.
	statement func(at model.Place, text string) *model.Problem

	line      int    // lines finished
	firstLine int    // where a continued statement began, or 0
	partial   []byte // a line that its piece did not finish
	joined    []byte // a continued statement so far
	afterCR   bool
	// ended is set while a last line that has no line ending is read.
	ended bool
}

func (r *lineReader) feed(text string) *model.Problem {
	// Distances to the next LF and CR are remembered, so that a kind of ending
	// that the file never uses is searched for once.
	toLF, toCR := -1, -1
	for text != "" {
		if r.afterCR && text[0] == '\n' {
			text, toLF, toCR = text[1:], -1, toCR-1
		}
		r.afterCR = false
		if toLF < 0 {
			toLF = distance(text, '\n')
		}
		if toCR < 0 {
			toCR = distance(text, '\r')
		}
		end := min(toLF, toCR)
		line := text[:end]
		if len(r.partial) > 0 || end == len(text) {
			r.partial = append(r.partial, line[:min(end, maxLineBytes+1)]...)
			line = view(r.partial)
		}
		if len(r.joined)+len(line) > maxLineBytes {
			return model.Place{File: r.file, Line: r.line + 1}.Problem(model.LineTooLong, strconv.Itoa(maxLineBytes>>20))
		}
		if end == len(text) {
			return nil
		}
		if problem := r.finishLine(line); problem != nil {
			return problem
		}
		r.partial = r.partial[:0]
		r.afterCR = text[end] == '\r'
		text, toLF, toCR = text[end+1:], toLF-end-1, toCR-end-1
	}
	return nil
}

// distance returns the index of a character, or else the length of the text.
func distance(text string, character byte) int {
	if index := strings.IndexByte(text, character); index >= 0 {
		return index
	}
	return len(text)
}

// end finishes the last line, and then a statement that it left continued.
func (r *lineReader) end() *model.Problem {
	r.ended = true
	if problem := r.finishLine(view(r.partial)); problem != nil {
		return problem
	}
	return r.finishLine("")
}

func (r *lineReader) finishLine(line string) *model.Problem {
	r.line++
	// Files get concatenated, so any line may have a byte-order mark.
	line = trim(strings.TrimPrefix(line, "\uFEFF"))
	at := model.Place{File: r.file, Line: r.line}
	if continues(line) {
		if r.firstLine == 0 {
			r.firstLine = r.line
		}
		r.joined = append(append(r.joined, line[:len(line)-1]...), ' ')
		return nil
	}
	if r.firstLine != 0 {
		r.joined = append(r.joined, line...)
		line, at.Line = trim(view(r.joined)), r.firstLine
		r.joined, r.firstLine = r.joined[:0], 0
	}
	if line == "" || line[0] == '#' {
		return nil
	}
	return r.statement(at, line)
}

// continues is false for a comment that ends in a Windows folder, which would
// otherwise swallow the next statement.
func continues(line string) bool {
	return strings.HasSuffix(line, `\`) && !strings.Contains(line, "#")
}

// view reads a buffer as a string without the copy that would cost an
// allocation for every continued line. It is valid until the buffer changes.
func view(buffer []byte) string {
	return unsafe.String(unsafe.SliceData(buffer), len(buffer))
}
