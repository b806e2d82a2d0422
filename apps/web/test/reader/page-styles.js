// What the app's layout gives every screen.
import '@fontsource-variable/literata';
import '@fontsource-variable/source-sans-3';
import '../../src/ui/tokens.css';
import '../../src/ui/base.css';
