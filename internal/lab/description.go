package lab

// Description is what the page shows about a frame, beyond the counters that every
// experiment has. It holds codes and numbers; the page has the words.
type Description struct {
	// Copies is how many copies of the mesh were drawn, where that is not the frame's count.
	Copies  *int
	Figures []Figure
	Notes   []Note
	// Code is generated from the calls that were made, and comes before the experiment's files.
	Code []Excerpt
	// Detail is for a display of the experiment's own, and one of its Shapes.
	Detail any
}

// Figure is a counted quantity, labelled by the text "figure.<Key>".
type Figure struct {
	Key   string
	Value float64
	// Unit is "" for a plain number, or "bytes".
	Unit string `ts:"'' | 'bytes'"`
}

// Note is a sentence for the reader: the text "note.<Code>", with Args filled
// in.
type Note struct {
	Code string
	Args Args `ts:"Record<string, string | number>"`
	// Urgent notes say that part of the picture is missing, and are never folded away.
	Urgent bool
}

// Args are a note's numbers and strings, by the names in its text.
type Args map[string]any

// Counted is a figure that is a plain number.
func Counted(key string, value int) Figure { return Figure{Key: key, Value: float64(value)} }

// InBytes is a figure that is a size.
func InBytes(key string, value int) Figure { return Figure{key, float64(value), "bytes"} }
