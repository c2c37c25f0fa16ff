package listing

import (
	"strconv"
	"strings"

	"instancinglab/webgl"
)

// named is an object or, with a role, the data that goes with it.
type named struct {
	object *webgl.Object
	role   string
}

// object names an object after its label: "rock.vertices" is rockVertices.
func (w *Writer) object(object *webgl.Object) string {
	label, typeInCPP, typeInGo := object.Label, "GLuint", object.Kind
	switch object.Kind {
	case "UniformLocation":
		// Programs have uniforms of the same name.
		label, typeInCPP, typeInGo = w.program.Name()+" "+label, "GLint", "Uniform"
	case "VertexArray":
		label = strings.TrimSuffix(label, "VAO") + " VAO"
	case "Program":
		label += " program"
	case "Sync":
		typeInCPP = "GLsync"
	}
	if len(wordsOf(label)) < 2 && label == strings.ToLower(label) {
		// One word alone could be a keyword.
		label += " " + strings.TrimPrefix(object.Kind, "Uniform")
	}
	return w.declare(named{object: object}, label, w.pick(typeInCPP+" @;", "let @;", "var @ webgl."+typeInGo))
}

// data names something that the recording does not hold, for the reader to supply.
func (w *Writer) data(owner *webgl.Object, role string) string {
	label := "call"
	if owner != nil {
		label = w.object(owner)
	}
	declaration := map[string]string{
		"Source":  w.pick("extern const char* @;", "let @;", "var @ webgl.ProgramSource"),
		"Values":  w.pick("extern const GLfloat @[];", "let @;", "var @ []float32"),
		"Data":    w.pick("extern const GLubyte @[];", "let @;", "var @ []byte"),
		"Results": w.pick("extern GLubyte @[];", "let @;", "var @ []byte"),
	}[role]
	return w.declare(named{owner, role}, label+" "+role, declaration)
}

// declare gives a thing the same name every time, and one that nothing else has.
// The name takes the place of the declaration's "@".
func (w *Writer) declare(thing named, label, declaration string) string {
	if name, known := w.names[thing]; known {
		return name
	}
	words := wordsOf(label)
	stem := words[0]
	for _, word := range words[1:] {
		stem += capitalised(word)
	}
	name := stem
	for number := 2; w.taken[name]; number++ {
		name = stem + strconv.Itoa(number)
	}
	w.names[thing], w.taken[name] = name, true
	w.Declarations = append(w.Declarations, strings.Replace(declaration, "@", name, 1))
	return name
}

// wordsOf keeps what may stand in an identifier.
func wordsOf(label string) []string {
	isSeparator := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') }
	label = strings.TrimLeftFunc(label, func(r rune) bool { return isSeparator(r) || r <= '9' })
	return strings.FieldsFunc(label, isSeparator)
}
