; A per-user installer, which needs no administrator. tools/package/windows.py defines the ${NAMES}.
; /S installs silently, /DESKTOP adds the desktop shortcut, and /D=FOLDER (last) chooses the folder.
; Games and scores are in %LOCALAPPDATA%\cardtable, which nothing here touches.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\CardTable"
!define PROGRAM "$INSTDIR\cardtable.exe"

Name "Card Table"
OutFile "${OUTPUT}"
BrandingText "Card Table ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Card Table"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Card Table"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Card Table Setup"
VIAddVersionKey CompanyName "${MAKERS}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_PAGE_HEADER_TEXT "Welcome to Card Table"
!define MUI_PAGE_HEADER_SUBTEXT "Cribbage, Euchre and solitaire cribbage."
!define MUI_COMPONENTSPAGE_TEXT_TOP "Click Install to put Card Table on this computer. Any games and scores that you already have will be kept."
!define MUI_COMPONENTSPAGE_TEXT_COMPLIST "You will get:"
!define MUI_FINISHPAGE_TITLE "Card Table is ready"
!define MUI_FINISHPAGE_TEXT "From now on, you will find Card Table in the Start menu.$\r$\n$\r$\nClick Finish to close this window."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Card Table will be removed. Your games and scores will be kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only our own files go: a player may have saved games beside them.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    ${Do}
      ClearErrors
      Delete "${PROGRAM}"
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
      ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Card Table is still running. Close it, then choose Retry." /SD IDCANCEL IDRETRY'
        Abort "Card Table is still running."
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

Section "Card Table"
  SectionIn RO
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Card Table.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.cardtable" "" "CardTable.Game"
  WriteRegStr HKCU "${CLASSES}\CardTable.Game" "" "Card Table game"
  WriteRegStr HKCU "${CLASSES}\CardTable.Game\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\CardTable.Game\shell\open\command" "" '"${PROGRAM}" "%1"'
  ; Euchre Game Notation is not ours, so a program that already opens it keeps it.
  WriteRegStr HKCU "${CLASSES}\.egn\OpenWithProgids" "CardTable.Game" ""
  ReadRegStr $0 HKCR ".egn" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\.egn" "" "CardTable.Game"
  ${EndIf}
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Card Table"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "${MAKERS}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section "Shortcut on the desktop" Desktop
  CreateShortcut "$DESKTOP\Card Table.lnk" "${PROGRAM}"
SectionEnd

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/DESKTOP" $1
  ${If} ${Errors}
  ${AndIf} ${Silent}
    !insertmacro UnselectSection ${Desktop}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Card Table.lnk"
  Delete "$DESKTOP\Card Table.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.cardtable" ""
  ${If} $0 == "CardTable.Game"
    DeleteRegKey HKCU "${CLASSES}\.cardtable"
  ${EndIf}
  ReadRegStr $0 HKCU "${CLASSES}\.egn" ""
  ${If} $0 == "CardTable.Game"
    DeleteRegValue HKCU "${CLASSES}\.egn" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.egn\OpenWithProgids" "CardTable.Game"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.egn\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.egn"
  DeleteRegKey HKCU "${CLASSES}\CardTable.Game"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
