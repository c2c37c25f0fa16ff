package inspect

import (
	"slices"

	"instancinglab/internal/glstate"
)

// Strip is a few elements of a buffer, for the locations that step through it together.
// A buffer that is read in two rhythms has two strips.
type Strip struct {
	Buffer                     string
	BufferBytes, Step, Divisor int
	Locations                  []int
	// It has the bytes From up to To, where Elements elements start, the first being number FirstElement.
	From, To, FirstElement, Elements int
	// Cells are those of its numbers that some location reads.
	Cells []Cell
}

// Cell is one number in a buffer.
type Cell struct {
	Start, Bytes int
	Value        float64
}

// reader is a location that the shader reads from a buffer.
type reader struct {
	*glstate.Pointer
	shown *Location
}

// farApart is the most bytes between the offsets of one strip's locations. It is above any stride.
const farApart = 256

func (r reader) stepsWith(other reader) bool {
	gap := r.Offset - other.Offset
	return r.Buffer == other.Buffer && r.Step() == other.Step() && r.Divisor == other.Divisor && max(gap, -gap) <= farApart
}

// readersOf sorts the locations into strips.
func readersOf(locations []Location, array *glstate.VertexArray) (strips [][]reader) {
	for index := range locations {
		next := reader{&array.Pointers[locations[index].Location], &locations[index]}
		if !next.Enabled || next.Buffer == nil || next.shown.Input.Name == "" {
			continue
		}
		if strip := slices.IndexFunc(strips, func(readers []reader) bool { return next.stepsWith(readers[0]) }); strip >= 0 {
			strips[strip] = append(strips[strip], next)
		} else {
			strips = append(strips, []reader{next})
		}
	}
	return strips
}

// stripAround lays out the page of elements that has the given one. Pages stay put, so it is the cursor that moves.
func stripAround(readers []reader, element int) Strip {
	// Six are a quad's vertices, and 48 bytes are as many numbers as a phone has room for.
	const few, many, room = 3, 6, 48
	first := readers[0]
	strip := Strip{Buffer: first.Buffer.Label, Step: first.Step(), Divisor: first.Divisor}
	strip.Elements = min(max(room/max(strip.Step, 1), few), many)
	if first.Stays {
		strip.Elements = 1
	}
	start, end := first.Range(0)
	for _, r := range readers {
		start, end = min(start, r.Offset), max(end, r.Offset+r.Bytes())
		strip.Locations = append(strip.Locations, r.shown.Location)
	}
	if start < strip.Step {
		start = 0
	}
	strip.FirstElement = element - element%strip.Elements
	strip.From = start + strip.FirstElement*strip.Step
	strip.To = strip.From + (strip.Elements-1)*strip.Step + max(strip.Step, end-start)
	return strip
}

// A byteReader gives as many of the bytes from one place up to another as a buffer has, and its size.
type byteReader func(buffer *glstate.Buffer, from, to int) (data []byte, size int)

// readStrip reads a strip's bytes, and tells each of its locations what a vertex of an instance gets.
func readStrip(readers []reader, vertex, instance int, read byteReader) Strip {
	element := readers[0].Element(vertex, instance)
	strip := stripAround(readers, element)
	var data []byte
	data, strip.BufferBytes = read(readers[0].Buffer, strip.From, strip.To)
	for _, r := range readers {
		r.shown.Element, r.shown.BufferBytes = element, strip.BufferBytes
		r.shown.Start, r.shown.End = r.Range(element)
		for _, cell := range r.cells(element, data, strip.From) {
			r.shown.Values = append(r.shown.Values, cell.Value)
		}
		for each := range strip.Elements {
			for _, cell := range r.cells(strip.FirstElement+each, data, strip.From) {
				// With too short a stride, several elements have the same bytes.
				if !slices.ContainsFunc(strip.Cells, func(earlier Cell) bool { return earlier.Start == cell.Start }) {
					strip.Cells = append(strip.Cells, cell)
				}
			}
		}
	}
	return strip
}

// cells are the numbers of one element, if the data has all of it. The data starts at byte from.
func (r reader) cells(element int, data []byte, from int) (cells []Cell) {
	start, end := r.Range(element)
	if end-from > len(data) {
		return nil
	}
	width := glstate.BytesOf(r.Type)
	for component := range r.Size {
		cells = append(cells, Cell{start + component*width, width, r.Component(data[start-from:], component)})
	}
	return cells
}
