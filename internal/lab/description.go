package lab

// Description is what the page shows about a frame, beyond the counters that every
// experiment has. It holds codes and numbers; the page has the words.
type Description struct {
	// Inputs feed the diagram of the vertex shader.
	Inputs  []Input
	Figures []Figure
	Notes   []Note
	// Detail is for a display of the experiment's own, and one of its Shapes.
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

// MeshInputs are the per-vertex inputs of a model.
func MeshInputs(vertices int) []Input {
	return []Input{
		{Name: "position", Type: "vec3", Via: ViaAttribute, Location: 0, Elements: vertices, Bytes: 12},
		{Name: "normal", Type: "vec3", Via: ViaAttribute, Location: 1, Elements: vertices, Bytes: 12},
		{Name: "uv", Type: "vec2", Via: ViaAttribute, Location: 2, Elements: vertices, Bytes: 8},
	}
}
