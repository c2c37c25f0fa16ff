package obj

import "strings"

var signatures = []struct{ prefix, code, format string }{
	{"{", OtherFormat, "glTF"},
	{"glTF", OtherFormat, "GLB"},
	{"Kaydara FBX", OtherFormat, "FBX"},
	{"; FBX", OtherFormat, "FBX"},
	{"FBXHeaderExtension", OtherFormat, "FBX"},
	{"BLENDER", OtherFormat, "Blender"},
	{"ply", OtherFormat, "PLY"},
	{"solid", OtherFormat, "STL"},
	{"<?xml", OtherFormat, "XML"},
	{"<", WebPage, ""},
	{"PK\x03\x04", Archive, "ZIP"},
}

// sniff refuses a file whose first line belongs to another format. Without it
// a renamed file would get "no faces", which sends the reader the wrong way.
func sniff(file, firstLine string) error {
	at := place{file: file}
	for _, signature := range signatures {
		if strings.HasPrefix(firstLine, signature.prefix) {
			return at.problem(signature.code, signature.format)
		}
	}
	if strings.Contains(firstLine, "\x00") {
		return at.problem(NotText, "")
	}
	return nil
}
