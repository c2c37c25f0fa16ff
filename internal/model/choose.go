package model

import "strings"

// headBytes is how much of a file says what it is.
const headBytes = 1024

// choose finds the one model among the files. Packs often hold a model in
// several formats, and then the OBJ is taken.
func (j *Job) choose() (file int) {
	models, others := j.Named(".obj"), j.Named(".glb", ".gltf")
	if len(models) == 0 {
		models, others = others, nil
	}
	for _, other := range others {
		j.Warn(j.PlaceOf(other), OtherModel, j.Files[models[0]].Name)
	}
	if len(models) > 1 {
		j.Refuse(j.PlaceOf(models[0]), SeveralModels, j.Files[models[1]].Name)
	}
	if len(models) == 0 {
		j.Check(whyNoModel(j.Files))
	}
	return models[0]
}

// Extensions, each between spaces.
const (
	otherFormats = " FBX STL PLY DAE 3DS 3MF 3DM MAX MA MB C4D SKP USD USDA USDC USDZ ABC X3D WRL VRM" +
		" PMX PMD VOX OFF LWO STEP STP IGES IGS DXF DWG "
	archives = " ZIP RAR 7Z TAR GZ TGZ "
)

// whyNoModel names the file that the reader probably took for a model.
func whyNoModel(files []File) *Problem {
	for _, file := range files {
		if isJunk(file.Name) {
			continue
		}
		at := Place{File: baseName(file.Name)}
		switch kind := strings.ToUpper(strings.TrimPrefix(extension(file.Name), ".")); {
		case kind == "BLEND":
			return at.Problem(OtherFormat, "Blender")
		case strings.Contains(otherFormats, " "+kind+" "):
			return at.Problem(OtherFormat, kind)
		case strings.Contains(archives, " "+kind+" "):
			return at.Problem(Archive, kind)
		}
	}
	return &Problem{Code: NoModel}
}

// identify goes by a file's content, since a URL may have no extension and a
// download may not be what its name says.
func (j *Job) identify(file int) (isGLTF bool) {
	if j.Whole(file).Length == 0 {
		j.Refuse(j.PlaceOf(file), EmptyFile, "")
	}
	j.Check(j.Sniff(file))
	head := j.Head(file)
	switch start := skipLead(head); {
	case strings.HasPrefix(head, "glTF"), strings.HasPrefix(start, "{"):
		return true
	case extension(j.Files[file].Name) == ".obj":
		return false
	case !isUTF16(head):
		j.RefuseUnknownFormat(file)
	}
	return true
}

// Head is a file's first bytes.
func (j *Job) Head(file int) string {
	return string(j.Bytes(Span{file, 0, min(j.Files[file].Size, headBytes)}))
}

const lfsStart = "version https://git-lfs"

var signatures = []struct{ prefix, code, format string }{
	{"Kaydara FBX", OtherFormat, "FBX"},
	{"; FBX", OtherFormat, "FBX"},
	{"FBXHeaderExtension", OtherFormat, "FBX"},
	{"BLENDER", OtherFormat, "Blender"},
	{"ply", OtherFormat, "PLY"},
	{"solid", OtherFormat, "STL"},
	{"<?xml", OtherFormat, "XML"},
	{"<", WebPage, ""},
	{"PK\x03\x04", Archive, "ZIP"},
	{"Rar!", Archive, "RAR"},
	{"7z\xBC\xAF", Archive, "7Z"},
	{"\x1F\x8B", Archive, "GZ"},
	{"\x89PNG", NotText, ""},
	{lfsStart, LFSPointer, ""},
}

// Sniff says what a file is, if it begins like something that no model is made
// of. Without it a renamed file would get a message that sends the reader the
// wrong way.
func (j *Job) Sniff(file int) *Problem {
	head := j.Head(file)
	start, at := skipLead(head), j.PlaceOf(file)
	for _, signature := range signatures {
		if strings.HasPrefix(start, signature.prefix) {
			return at.Problem(signature.code, signature.format)
		}
	}
	if strings.Contains(firstLine(start), "\x00") && !isUTF16(head) && !strings.HasPrefix(head, "glTF") {
		return at.Problem(NotText, "")
	}
	return nil
}

// RefuseUnknownFormat refuses a file in which nothing of a model was found.
func (j *Job) RefuseUnknownFormat(file int) {
	const quoted = 60
	head := j.Head(file)
	if isUTF16(head) {
		head = strings.ReplaceAll(head[2:], "\x00", "")
	}
	if strings.Contains(head, "\x00") {
		j.Refuse(j.PlaceOf(file), NotText, "")
	}
	start := strings.Join(strings.Fields(skipLead(head)), " ")
	if runes := []rune(start); len(runes) > quoted {
		start = string(runes[:quoted]) + "…"
	}
	j.Refuse(j.PlaceOf(file), NotAModel, start)
}

func skipLead(head string) string { return strings.TrimLeft(head, "\uFEFF \t\r\n") }

func firstLine(text string) string {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

func isUTF16(head string) bool {
	return strings.HasPrefix(head, "\xFF\xFE") || strings.HasPrefix(head, "\xFE\xFF")
}
