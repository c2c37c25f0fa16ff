package obj

import (
	"strconv"
	"strings"
	"unsafe"
)

// lineReader turns pieces of text into statements: it finds LF, CRLF and lone
// CR, joins lines that end in a backslash, and skips blanks and comments.
type lineReader struct {
	file string
	// statement must copy whatever it keeps of its text.
	statement func(at place, text string) error

	line      int    // lines finished
	firstLine int    // where a continued statement began, or 0
	partial   []byte // a line that its piece did not finish
	joined    []byte // a continued statement so far
	afterCR   bool
	sniffed   bool
}

func (r *lineReader) feed(text string) error {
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
			r.partial = append(r.partial, line[:min(end, MaxLineBytes+1)]...)
			line = view(r.partial)
		}
		if len(r.joined)+len(line) > MaxLineBytes {
			return r.tooLong(line)
		}
		if end == len(text) {
			return nil
		}
		if err := r.finishLine(line); err != nil {
			return err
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
func (r *lineReader) end() error {
	if err := r.finishLine(view(r.partial)); err != nil {
		return err
	}
	return r.finishLine("")
}

func (r *lineReader) finishLine(line string) error {
	r.line++
	line = skipLead(line)
	if !r.sniffed && line != "" {
		r.sniffed = true
		if err := sniff(r.file, line); err != nil {
			return err
		}
	}
	line = trim(line)
	at := place{r.file, r.line}
	if continues(line) {
		if r.firstLine == 0 {
			r.firstLine = r.line
		}
		r.joined = append(append(r.joined, line[:len(line)-1]...), ' ')
		return nil
	}
	if r.firstLine != 0 {
		r.joined = append(r.joined, line...)
		line, at.line = trim(view(r.joined)), r.firstLine
		r.joined, r.firstLine = r.joined[:0], 0
	}
	if line == "" || line[0] == '#' {
		return nil
	}
	return r.statement(at, line)
}

// tooLong sniffs first, because a minified glTF or web page is one long line.
func (r *lineReader) tooLong(line string) error {
	if !r.sniffed {
		if err := sniff(r.file, skipLead(line[:MaxLineBytes])); err != nil {
			return err
		}
	}
	return place{r.file, r.line + 1}.problem(LineTooLong, strconv.Itoa(MaxLineBytes>>20))
}

// skipLead drops a byte-order mark from any line, since files get concatenated,
// and the indentation. It leaves control characters for sniff to see.
func skipLead(line string) string {
	line = strings.TrimPrefix(line, "\uFEFF")
	for line != "" && (line[0] == ' ' || line[0] == '\t') {
		line = line[1:]
	}
	return line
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
