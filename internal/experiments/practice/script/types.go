package script

import (
	"strings"
)

type typeKind uint8

const (
	looseType  typeKind = iota // auto, let, and the host's classes: whatever it is given
	wholeType                  // an integer
	realType                   // float or double
	blockType                  // a vector of GLM's, a matrix or a struct: floats, copied as a whole
	arrayType                  // a C array or a Float32Array
	vectorType                 // a std::vector, as long as its memory
	pointerType
)

// Type is how a value lies in memory.
type Type struct {
	name     string
	kind     typeKind
	bytes    int
	unsigned bool
	// element is what an index gives.
	element *Type
	fields  []Field
}

// Field is a member of a struct.
type Field struct {
	Name string
	Type *Type
}

// The types that a host's data is made of.
var (
	Float = &Type{name: "float", kind: realType, bytes: 4}
	Vec2  = blockOf("vec2", Float, 2)
	Vec3  = blockOf("vec3", Float, 3)
	Vec4  = blockOf("vec4", Float, 4)
	Mat4  = blockOf("mat4", Vec4, 4)

	loose    = &Type{name: "auto"}
	byteType = &Type{name: "char", kind: wholeType, bytes: 1}
	blocks   = []*Type{Vec2, Vec3, Vec4, Mat4, blockOf("mat3", Vec3, 3)}
)

func blockOf(name string, element *Type, length int) *Type {
	return &Type{name: name, kind: blockType, bytes: length * element.bytes, element: element}
}

// Struct lays fields out one after another: floats need no padding.
func Struct(name string, fields ...Field) *Type {
	made := &Type{name: name, kind: blockType, fields: fields}
	for _, field := range fields {
		made.bytes += field.Type.bytes
	}
	return made
}

//go:noinline
func arrayOf(element *Type, length int) *Type {
	return &Type{kind: arrayType, bytes: length * element.bytes, element: element}
}

//go:noinline
func pointerTo(element *Type) *Type {
	if element.bytes == 0 {
		element = byteType
	}
	return &Type{kind: pointerType, bytes: 8, element: element}
}

// isFloats reports whether values of the type can lie in a memory.
//
//go:noinline
func (t *Type) isFloats() bool {
	return t == Float || t.kind == blockType || t.kind == arrayType && t.element.isFloats()
}

// field gives a member's offset and type, which is nil if there is no such member.
func (t *Type) field(name string) (offset int, kind *Type) {
	for _, field := range t.fields {
		if field.Name == name {
			return offset, field.Type
		}
		offset += field.Type.bytes
	}
	if t.kind == blockType && t.element == Float && len(name) == 1 {
		if index := strings.Index("xyzwrgba", name); index >= 0 && index%4*4 < t.bytes {
			return index % 4 * 4, Float
		}
	}
	return 0, nil
}

func isAmong(word, words string) bool {
	for words != "" {
		var next string
		if next, words, _ = strings.Cut(words, " "); next == word {
			return true
		}
	}
	return false
}

const qualifiers = "const constexpr static inline volatile struct let var"

// wholeNames are the integer types of 1, 2, 4 and 8 bytes.
var wholeNames = [...]string{
	"char bool GLbyte GLubyte GLboolean GLchar int8_t uint8_t byte",
	"short GLshort GLushort int16_t uint16_t",
	"int signed unsigned uint GLint GLuint GLsizei GLenum int32_t uint32_t",
	"long size_t ptrdiff_t intptr_t uintptr_t GLintptr GLsizeiptr int64_t uint64_t",
}

// typeNamed knows GLM's types only if asked to: in JavaScript, mat4 is a fine name
// for a number.
func (p *parser) typeNamed(name string, withGLM bool) *Type {
	for _, known := range p.types {
		if known.Name == name {
			return known.Type
		}
	}
	for _, known := range blocks {
		if known.name == name && withGLM {
			return known
		}
	}
	for size, names := range wholeNames {
		if isAmong(name, names) {
			unsigned := name[0] == 'u' || strings.HasPrefix(name, "GLu") || name == "size_t"
			return &Type{name: name, kind: wholeType, bytes: 1 << size, unsigned: unsigned}
		}
	}
	switch {
	case isAmong(name, "float GLfloat"):
		return Float
	case isAmong(name, "double GLdouble"):
		return &Type{name: name, kind: realType, bytes: 8}
	case isAmong(name, "auto void GLvoid Mesh Model Shader string"):
		return loose
	}
	return nil
}

// baseType reads a type up to its stars. If there is none it reads nothing, and
// gives nil.
func (p *parser) baseType() (base *Type) {
	defer p.leave(p.nest())
	start, qualified := p.at, false
	for p.peek(0).isAny(qualifiers) {
		p.at, qualified = p.at+1, true
	}
	afterQualifiers := p.at
	for p.peek(1).is("::") {
		p.at += 2
	}
	// In "const size = 4" the word after the qualifier is the name, whatever it is.
	if name := p.next(); name.kind == nameToken && !p.peek(0).is("=") {
		base = p.typeNamed(name.text, !p.javaScript || p.at > afterQualifiers+1)
		if name.isAny("vector array") && p.peek(0).is("<") && !p.javaScript {
			base = p.container()
		}
	}
	for base != nil && base.kind == wholeType && p.peek(0).isAny("int long short char unsigned") {
		if more := p.typeNamed(p.next().text, false); more.unsigned {
			base.unsigned = true
		} else if more.name != "int" {
			base.bytes = more.bytes
		}
	}
	switch {
	case base != nil:
		p.accept("const")
	case qualified:
		p.at, base = afterQualifiers, loose
	default:
		p.at = start
	}
	return base
}

// container reads the brackets of a std::vector or a std::array.
func (p *parser) container() *Type {
	p.expect("<")
	made := &Type{kind: vectorType, bytes: 24, element: p.requireType()}
	if p.accept(",") {
		length := p.next()
		if length.kind != numberToken {
			p.unexpected(length)
		}
		made = arrayOf(made.element, lengthOf(numberOf(length, false)))
	}
	p.expect(">")
	return made
}

// stars reads what may follow a type, and reports whether that was an ampersand.
func (p *parser) stars(base *Type) (full *Type, reference bool) {
	for p.accept("*") {
		base = pointerTo(base)
		p.accept("const")
	}
	return base, p.accept("&") || p.accept("&&")
}

func (p *parser) requireType() *Type {
	base := p.baseType()
	if base == nil {
		failAt(p.peek(0).line, "unknownType", "name", brief(p.peek(0).text))
	}
	full, _ := p.stars(base)
	return full
}

// enclosedType reads a type and the bracket after it, or else nothing.
func (p *parser) enclosedType() *Type {
	start := p.at
	if base := p.baseType(); base != nil {
		if full, _ := p.stars(base); p.accept(")") {
			return full
		}
	}
	p.at = start
	return nil
}
