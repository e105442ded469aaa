; Inno Setup's recipe for a Windows installer, with a Start menu entry and the .elodesk type.
; After packaging\freeze.py, run: iscc /DVersion=2.0.0 packaging\app\windows-setup.iss

[Setup]
AppId=org.elodesk.EloDesk
AppName=Elo Desk
AppVersion={#Version}
DefaultDirName={autopf}\Elo Desk
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={app}\Elo Desk.exe
SourceDir=..\..\dist
OutputDir=.
OutputBaseFilename=elo-desk-{#Version}-windows-setup

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "ja"; MessagesFile: "compiler:Languages\Japanese.isl"

[Files]
Source: "elo-desk\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Elo Desk"; Filename: "{app}\Elo Desk.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.elodesk"; ValueType: string; ValueData: "EloDesk.Club"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\EloDesk.Club"; ValueType: string; ValueData: "Elo Desk club"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\EloDesk.Club\DefaultIcon"; ValueType: string; ValueData: "{app}\Elo Desk.exe,0"
Root: HKA; Subkey: "Software\Classes\EloDesk.Club\shell\open\command"; ValueType: string; ValueData: """{app}\Elo Desk.exe"" ""%1"""

[Run]
Filename: "{app}\Elo Desk.exe"; Description: "{cm:LaunchProgram,Elo Desk}"; Flags: nowait postinstall skipifsilent
