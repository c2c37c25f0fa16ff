package script

import "strings"

// wholeNames are the integer types of 1, 2, 4 and 8 bytes.
var wholeNames = [...]string{
	"char bool GLbyte GLubyte GLboolean GLchar int8_t uint8_t",
	"short GLshort GLushort int16_t uint16_t",
	"int signed unsigned uint GLint GLuint GLsizei GLenum int32_t uint32_t",
	"long size_t ptrdiff_t intptr_t uintptr_t GLintptr GLsizeiptr int64_t uint64_t",
}

func (p *parser) typeNamed(name string) *Type {
	for _, known := range p.types {
		if known.Name == name {
			return known.Type
		}
	}
	for _, known := range blocks {
		if known.name == name {
			return known
		}
	}
	for size, names := range wholeNames {
		if isAmong(name, names) {
			unsigned := name[0] == 'u' || strings.HasPrefix(name, "GLu") || isAmong(name, "size_t GLenum GLboolean")
			return &Type{name: name, kind: wholeType, bytes: 1 << size, unsigned: unsigned}
		}
	}
	switch name {
	case "float", "GLfloat":
		return Float
	case "double", "GLdouble":
		return doubleType
	case "auto":
		return auto
	case "void", "GLvoid":
		return voidType
	case "Mesh", "Model", "Shader", "string":
		return loose
	}
	return nil
}

// isType reports whether a word is a type that no variable can be named after.
func (p *parser) isType(word *token) bool {
	return !p.javaScript && word.kind == nameToken && p.typeNamed(word.text) != nil
}

// baseType reads a type up to its stars, and sets said. If there is none it reads nothing, and gives nil.
// All that JavaScript has of a type is the word that declares.
func (p *parser) baseType() (base *Type) {
	defer p.leave(p.nest())
	start, said := p.at, qualities{}
	if p.javaScript {
		if word := p.peek(0); word.isAny("const let var") {
			p.at, p.said = p.at+1, qualities{isConst: word.is("const"), isVar: word.is("var")}
			return loose
		}
		return nil
	}
	for p.peek(0).isAny("const constexpr static inline volatile struct") {
		word := p.next()
		said.isConst, said.isStatic = said.isConst || word.isAny("const constexpr"), said.isStatic || word.is("static")
	}
	isQualified, space := p.at > start, ""
	for p.peek(1).is("::") {
		space += p.next().text + p.next().text
	}
	name := p.next()
	if name.is("{") && p.peek(-2).is("struct") {
		unsupportedAt(name.line, "struct {…}")
	}
	checkSpace(space, name)
	if name.isAny("vector array") && p.peek(0).is("<") {
		base = p.container(name)
	} else if name.kind == nameToken {
		base = p.typeNamed(name.text)
	}
	if base == nil {
		if isQualified || space != "" && p.peek(0).kind == nameToken && p.peek(0).line == name.line {
			failAt(name.line, "unknownType", "name", brief(space+name.text))
		}
		p.at = start
		return nil
	}
	for name.isAny("int long short unsigned signed") && p.peek(0).isAny("int long short char unsigned") {
		if more := p.typeNamed(p.next().text); more.unsigned {
			base.unsigned = true
		} else if more.name != "int" {
			base.bytes = more.bytes
		}
	}
	said.isConst = p.accept("const") || said.isConst
	p.said = said
	return base
}

// checkSpace refuses a name of GLM's in std, or one of the standard library's in glm.
func checkSpace(space string, name *token) {
	for _, home := range [][3]string{
		{"glm::", "std::", "vec2 vec3 vec4 mat3 mat4 translate scale transpose radians value_ptr make_mat4"},
		{"std::", "glm::", "vector array string swap memcpy cout endl"},
	} {
		if space == home[1] && name.isAny(home[2]) {
			failAt(name.line, "misspelt", "name", space+name.text, "wanted", home[0]+name.text)
		}
	}
}

// container reads the brackets of a std::vector or a std::array.
func (p *parser) container(name *token) *Type {
	p.expect("<")
	element := p.requireType()
	made := vectorOf(element)
	if name.is("array") {
		p.expect(",")
		made = arrayOf(element, p.fixedLength(name, ">"))
		made.name, made.isClass = "std::array", true
	} else {
		p.expect(">")
	}
	if !p.accept("::") {
		return p.bounded(made)
	}
	switch member := p.next(); {
	case member.is("size_type"):
		return ulongType
	case !member.isAny("iterator const_iterator"):
		unsupportedAt(member.line, "::"+member.text)
	}
	iterator := pointerTo(element)
	iterator.isClass = true
	return iterator
}

// bounded refuses a type whose size could overflow in an array of it, or that nests
// deeper than the stack could follow. With typedef, a short text can make either.
func (p *parser) bounded(of *Type) *Type {
	if of.bytes > MostBytes {
		failAt(p.peek(-1).line, "tooMuchMemory", "most", MostBytes>>10)
	}
	defer p.leave(p.depth)
	for inner := of; inner != nil; inner = inner.element {
		p.nest()
	}
	return of
}

// stars reads what may follow a type. A const before a star is of what is pointed at, and not of the variable.
func (p *parser) stars(base *Type, said *qualities) *Type {
	if p.javaScript {
		return base
	}
	for p.accept("*") {
		base = p.bounded(pointerTo(base))
		base.toConst, said.isConst = said.isConst, p.accept("const")
	}
	said.takesTemporary = p.accept("&&")
	said.isReference = said.takesTemporary || p.accept("&")
	return base
}

func (p *parser) requireBase() *Type {
	base := p.baseType()
	if base == nil {
		if p.peek(0).kind != nameToken {
			p.unreadable(0)
		}
		name := p.qualifiedName()
		space, _ := name.value.(string)
		failAt(name.line, "unknownType", "name", brief(space+name.text))
	}
	return base
}

func (p *parser) requireType() *Type {
	base := p.requireBase()
	said := p.said
	return p.stars(base, &said)
}

// enclosedType reads a type and the bracket after it, or else nothing.
func (p *parser) enclosedType() *Type {
	start := p.at
	if base := p.baseType(); base != nil {
		said := p.said
		if full := p.stars(base, &said); p.accept(")") {
			return full
		}
	}
	p.at = start
	return nil
}
