package inspect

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

// object names an object after its label: "belt.matrices" is beltMatrices.
func (s *speller) object(object *webgl.Object) string {
	label, typeInCPP, typeInGo := object.Label, "GLuint", object.Kind
	switch object.Kind {
	case "UniformLocation":
		// Programs have uniforms of the same name.
		label, typeInCPP, typeInGo = labelOf(s.program)+" "+label, "GLint", "Uniform"
	case "VertexArray":
		label = strings.TrimSuffix(label, "VAO") + " VAO"
	case "Program":
		label += " program"
	case "Sync":
		typeInCPP = "GLsync"
	}
	if len(wordsOf(label)) < 2 {
		// One word alone could be a keyword.
		label += " " + strings.TrimPrefix(object.Kind, "Uniform")
	}
	return s.declare(named{object: object}, label, s.pick(typeInCPP+" @;", "let @;", "var @ webgl."+typeInGo))
}

// data names something that the recording does not hold, for the reader to supply.
func (s *speller) data(owner *webgl.Object, role string) string {
	label := "call"
	if owner != nil {
		label = s.object(owner)
	}
	declaration := map[string]string{
		"Source":  s.pick("extern const char* @;", "let @;", "var @ webgl.ProgramSource"),
		"Values":  s.pick("extern const GLfloat @[];", "let @;", "var @ []float32"),
		"Data":    s.pick("extern const GLubyte @[];", "let @;", "var @ []byte"),
		"Results": s.pick("extern GLubyte @[];", "let @;", "var @ []byte"),
	}[role]
	return s.declare(named{owner, role}, label+" "+role, declaration)
}

// declare gives a thing the same name every time, and one that nothing else has.
// The name takes the place of the declaration's "@".
func (s *speller) declare(thing named, label, declaration string) string {
	if name, known := s.names[thing]; known {
		return name
	}
	words := wordsOf(label)
	stem := words[0]
	for _, word := range words[1:] {
		stem += capitalised(word)
	}
	name := stem
	for number := 2; s.taken[name]; number++ {
		name = stem + strconv.Itoa(number)
	}
	s.names[thing], s.taken[name] = name, true
	s.declarations = append(s.declarations, strings.Replace(declaration, "@", name, 1))
	return name
}

// wordsOf keeps what may stand in an identifier.
func wordsOf(label string) []string {
	isSeparator := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') }
	label = strings.TrimLeftFunc(label, func(r rune) bool { return isSeparator(r) || r <= '9' })
	return strings.FieldsFunc(label, isSeparator)
}
