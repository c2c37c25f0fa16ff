package lab

// Report is what the page shows about a frame, beyond the counters that every
// experiment has. It holds codes and numbers; web/text has the words.
type Report struct {
	// Inputs feed the diagram of the vertex shader.
	Inputs  []Input
	Figures []Figure
	Notes   []Note
	// PointDraws are draws of many points each, which the page does not call
	// instances.
	PointDraws int
	// Detail is for a display of the experiment's own.
	Detail any
}

// Via is the way that an input reaches the vertex shader.
type Via string

// The ways into a vertex shader.
const (
	ViaAttribute Via = "attribute"
	ViaUniform   Via = "uniform"
	ViaBlock     Via = "block"
	ViaTexture   Via = "texture"
	ViaBuiltIn   Via = "builtin"
)

// Input is one input of the vertex shader.
type Input struct {
	Name, Type string
	Via        Via
	// Location and Divisor apply to attributes. Those with divisor 0 are per
	// vertex; every other input is per instance.
	Location, Divisor int
	// Elements of Bytes each are read in a frame.
	Elements, Bytes int
}

// Figure is a counted quantity, labelled by the text "figure.<Key>".
type Figure struct {
	Key   string
	Value float64
	// Unit is "" for a plain number, or "bytes".
	Unit string
}

// Note is a sentence for the reader: the text "note.<Code>", with Args filled
// in.
type Note struct {
	Code string
	Args Args
}

// Args are a note's numbers and strings, by the names in its text.
type Args map[string]any

func counted(key string, value int) Figure { return Figure{Key: key, Value: float64(value)} }
func inBytes(key string, value int) Figure { return Figure{key, float64(value), "bytes"} }
